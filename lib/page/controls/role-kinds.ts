const words = (list: string) => new Set(list.split(' '));

/** Controls that take their name from their content. */
const LABELLED_BY_CONTENT = words(
  'button link checkbox radio switch tab option menuitem menuitemcheckbox menuitemradio treeitem DisclosureTriangle doc-noteref doc-backlink doc-biblioref doc-glossref',
);
const FIELDS = words('textbox searchbox combobox listbox slider spinbutton Date DateTime InputTime ColorWell');
const CONTAINERS = words(
  'dialog alertdialog alert status navigation menu menubar tablist tree grid treegrid table radiogroup toolbar',
);
/** Worth a line only if they have a name. */
const NAMED_CONTAINERS = words('region group form search complementary tabpanel application');

export const isNamedByContent = (role: string): boolean => LABELLED_BY_CONTENT.has(role);
export const isControlRole = (role: string): boolean => LABELLED_BY_CONTENT.has(role) || FIELDS.has(role);
export const isContainerRole = (role: string): boolean => CONTAINERS.has(role);
export const isNamedContainerRole = (role: string): boolean => NAMED_CONTAINERS.has(role);
export const isCellRole = (role: string): boolean => /^(?:cell|gridcell|columnheader|rowheader)$/.test(role);

/** Finds what may be a control, ahead of a closer look. */
export const CONTROL_SELECTOR = `a[href], button, input, select, textarea, summary, [contenteditable], ${[
  ...LABELLED_BY_CONTENT,
  ...FIELDS,
]
  .filter((role) => /^[a-z]/.test(role))
  .map((role) => `[role=${role}]`)
  .join(', ')}`;
