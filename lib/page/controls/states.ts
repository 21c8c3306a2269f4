import { attribute, isDisabled, matches, plain } from '../dom.ts';
import { quote, squash } from '../text.ts';
import { isEditor } from './roles.ts';
import { isSecretField, MASK } from './secrets.ts';

const LONGEST_VALUE = 400;
const OPTIONS_SHOWN = 10;

const ARIA_STATES: [attribute: string, value: string, word: string][] = [
  ['aria-checked', 'true', 'checked'],
  ['aria-checked', 'mixed', 'mixed'],
  ['aria-pressed', 'true', 'pressed'],
  ['aria-selected', 'true', 'selected'],
  ['aria-expanded', 'true', 'expanded'],
  ['aria-expanded', 'false', 'collapsed'],
  ['aria-current', 'page', 'current'],
  ['aria-invalid', 'true', 'invalid'],
];

export const isToggle = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio');

export const isReadOnly = (element: Element): boolean =>
  matches(element, 'input[readonly], textarea[readonly], [aria-readonly=true]');

/** What a field holds, unmasked; undefined for anything that is not a native field or a slider. */
export function valueOf(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(', ');
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (!(element instanceof HTMLInputElement)) {
    return attribute(element, 'aria-valuetext') ?? attribute(element, 'aria-valuenow') ?? undefined;
  }
  if (element.type === 'file') return [...(element.files ?? [])].map(({ name }) => name).join(', ');
  return /^(?:checkbox|radio|button|submit|reset|image)$/.test(element.type) ? undefined : element.value;
}

/** A short list box has a line for each option. Any other select folds them into its own. */
export const showsOptions = (element: Element): boolean =>
  element instanceof HTMLSelectElement && (element.multiple || element.size > 1) && element.length <= OPTIONS_SHOWN;

function optionList({ options }: HTMLSelectElement): string {
  const labels = Array.from({ length: Math.min(options.length, OPTIONS_SHOWN) }, (_, at) => options[at]?.label ?? '');
  const more = options.length > OPTIONS_SHOWN ? `|+${options.length - OPTIONS_SHOWN} more` : '';
  return `options=${quote(squash(labels.join('|')) + more, LONGEST_VALUE)}`;
}

function fieldStates(element: Element): string[] {
  const states: string[] = [];
  if (isToggle(element) && element.indeterminate) states.push('mixed');
  else if (isToggle(element) && element.checked) states.push('checked');
  if (matches(element, ':required, [aria-required=true]')) states.push('required');
  if (matches(element, ':user-invalid')) states.push('invalid');
  if (isReadOnly(element)) states.push('readonly');
  if (isEditor(element)) states.push('editable');
  if (matches(element, 'input[type=file]')) states.push('file');
  if (matches(element, 'input[type=range]'))
    states.push(`range=${attribute(element, 'min') ?? 0}..${attribute(element, 'max') ?? 100}`);
  const isSecret = isSecretField(element);
  const value = valueOf(element);
  if (value) states.push(`value=${quote(isSecret ? MASK : value, LONGEST_VALUE)}`);
  if (element instanceof HTMLSelectElement && !showsOptions(element)) states.push(optionList(element));
  if (element instanceof HTMLOptionElement && element.selected) states.push('selected');
  return states;
}

export function statesOf(element: Element, role: string): string {
  const states = isDisabled(element) ? ['disabled'] : [];
  if (
    plain(element)
      .getAttributeNames()
      .some((name) => name.startsWith('aria-'))
  ) {
    for (const [name, value, word] of ARIA_STATES) if (attribute(element, name) === value) states.push(word);
  }
  if (role === 'DisclosureTriangle') states.push(matches(element, '[open] > *') ? 'expanded' : 'collapsed');
  else if (role !== 'link') states.push(...fieldStates(element));
  return [...new Set(states)].join(' ');
}
