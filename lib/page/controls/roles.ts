import { attribute, plain, tagOf } from '../dom.ts';
import { listensTo } from '../listeners.ts';
import { isControlRole } from './role-kinds.ts';

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  file: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
  date: 'Date',
  'datetime-local': 'DateTime',
  month: 'DateTime',
  week: 'DateTime',
  time: 'InputTime',
  color: 'ColorWell',
};

const TAG_ROLES = new Map(
  Object.entries({
    button: 'button',
    textarea: 'textbox',
    option: 'option',
    summary: 'DisclosureTriangle',
    dialog: 'dialog',
    nav: 'navigation',
    table: 'table',
    section: 'region',
    fieldset: 'group',
    form: 'form',
    aside: 'complementary',
    img: 'image',
    td: 'cell',
    th: 'cell',
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, 'heading'])),
  }),
);

export const CODE_EDITORS = '.monaco-editor, .cm-editor, .CodeMirror, .ace_editor';
export const EDITOR_INPUTS = `:is(${CODE_EDITORS}) :is(textarea, [role=textbox])`;

/** The outermost element of an editable region. */
export function isEditor(element: Element): element is HTMLElement {
  if (!(element instanceof HTMLElement) || !plain(element).isContentEditable) return false;
  const parent = plain(element).parentElement;
  return !parent || !plain(parent).isContentEditable || element === document.body;
}

function nativeRole(element: Element, tag: string): string {
  if (tag === 'a' || tag === 'area') {
    const leads = element.hasAttribute('href') || element.hasAttribute('xlink:href') || listensTo(element) === 'clicks';
    return leads ? 'link' : '';
  }
  if (element instanceof HTMLInputElement) {
    const role = INPUT_ROLES[element.type] ?? 'textbox';
    return element.list && /box$|spin/.test(role) && role !== 'checkbox' ? 'combobox' : role;
  }
  if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? 'listbox' : 'combobox';
  const mayEdit = attribute(element, 'contenteditable') !== null || (tag === 'body' && document.designMode === 'on');
  return mayEdit && isEditor(element) ? 'textbox' : (TAG_ROLES.get(tag) ?? '');
}

/** The role in Chrome's spelling, or '' for a wrapper. A native control stays one whatever other role it claims. */
export function roleOf(element: Element, tag = tagOf(element)): string {
  const native = nativeRole(element, tag);
  const claimed = attribute(element, 'role')?.trim().toLowerCase().split(' ')[0];
  if (!claimed || (isControlRole(native) && !isControlRole(claimed))) return native;
  return claimed === 'img' ? 'image' : claimed;
}
