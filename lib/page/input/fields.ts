import { ToolError } from '../../protocol/errors.ts';
import { mention } from '../controls/describe.ts';
import { CODE_EDITORS, isEditor, roleOf } from '../controls/roles.ts';
import { isReadOnly, isToggle, valueOf } from '../controls/states.ts';
import {
  attribute,
  closest,
  contains,
  focusedElement,
  isConcealed,
  isDisabled,
  lineage,
  matches,
  plain,
  queryAll,
  visibleText,
} from '../dom.ts';
import { elementOf, heldElement, idOf, verifiedElement } from '../ids.ts';
import { formOf, submittersOf } from './facts.ts';

/**
 * How a value gets in. `code` editors keep their text in a model and draw only part of it, so they are written and
 * read through paste and copy. A `picker` has parts that no key sequence fills in every locale.
 */
export type FieldKind = 'text' | 'rich' | 'code' | 'picker' | 'toggle' | 'select' | 'dropdown' | 'file' | 'other';

const WRITABLE =
  'textarea, select, input:not([type=hidden], [type=button], [type=submit]), [contenteditable]:not([contenteditable=false]), [role=textbox]';

function kindOf(element: Element): FieldKind {
  if (closest(element, CODE_EDITORS) && !matches(element, 'input, .find-widget *') && matches(element, WRITABLE))
    return 'code';
  if (element instanceof HTMLElement && Reflect.get(plain(element), 'editContext')) return 'code';
  if (element instanceof HTMLSelectElement) return 'select';
  if (isToggle(element) || /checkbox|radio|switch/.test(roleOf(element))) return 'toggle';
  if (element instanceof HTMLTextAreaElement) return 'text';
  if (element instanceof HTMLInputElement) {
    if (element.type === 'file') return 'file';
    if (/^(?:date|datetime-local|month|week|time|range|color)$/.test(element.type)) return 'picker';
    return /^(?:button|submit|reset|image|hidden)$/.test(element.type) ? 'other' : 'text';
  }
  if (element instanceof HTMLElement && plain(element).isContentEditable) return 'rich';
  return matches(element, '[role=combobox], [role=listbox], [aria-haspopup]') ? 'dropdown' : 'other';
}

/** Callers name labels, wrappers and an editor's lines as often as the field itself. */
function fieldAt(element: Element): Element {
  const kind = kindOf(element);
  if (kind === 'rich') return lineage(element).find(isEditor) ?? element;
  if (kind !== 'other') return element;
  const label = closest(element, 'label');
  if (label instanceof HTMLLabelElement && label.control) return label.control;
  const editor = closest(element, CODE_EDITORS);
  const inside = queryAll(WRITABLE, editor ?? element).filter(
    (field) => plain(field).checkVisibility() && !isReadOnly(field),
  );
  return (editor || inside.length === 1 ? inside[0] : undefined) ?? element;
}

function clipboardEvent(type: 'copy' | 'paste', text?: string): DataTransfer {
  const clipboardData = new DataTransfer();
  if (text !== undefined) clipboardData.setData('text/plain', text);
  focusedElement()?.dispatchEvent(
    new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
  return clipboardData;
}

/** Unmasked. */
export const heldText = (element: Element): string => valueOf(element) ?? visibleText(element);

export function announceChange(element: Element): void {
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

export interface Field {
  id: number;
  kind: FieldKind;
  mention: string;
  multiline: boolean;
  /** Typing only filters a list, from which the value must be picked. */
  picksFromList: boolean;
  /** Why it cannot be written, if it cannot. */
  lock?: 'disabled' | 'read-only';
  maxLength?: number;
  type: string;
}

export const fieldApi = {
  field(id: number): Field {
    const element = fieldAt(verifiedElement(id));
    const maxLength = Number(attribute(element, 'maxlength') ?? NaN);
    return {
      id: idOf(element),
      kind: kindOf(element),
      mention: mention(element),
      multiline: !(element instanceof HTMLInputElement),
      picksFromList:
        element instanceof HTMLInputElement && !element.list && Boolean(closest(element, '[role=combobox]')),
      lock: isDisabled(element) ? 'disabled' : isReadOnly(element) ? 'read-only' : undefined,
      maxLength: maxLength >= 0 ? maxLength : undefined,
      type: attribute(element, 'type') ?? '',
    };
  },

  /** Returns whether keys would now go to it. */
  focus(id: number, caret?: 'all' | 'end'): boolean {
    const element = elementOf(id);
    if (element instanceof HTMLElement || element instanceof SVGElement) plain(element).focus({ preventScroll: true });
    if (!contains(element, focusedElement())) return false;
    if (caret && kindOf(element) === 'text') (element as HTMLInputElement).select();
    else if (caret && kindOf(element) === 'rich') getSelection()?.selectAllChildren(element);
    if (caret === 'end') getSelection()?.modify('move', 'forward', 'character');
    return document.hasFocus();
  },

  /** Undefined once the field has left the page. */
  held(id: number): string | undefined {
    const element = heldElement(id);
    return element && plain(element).isConnected ? heldText(element) : undefined;
  },

  isChecked(id: number): boolean | undefined {
    const element = heldElement(id);
    if (!element || !plain(element).isConnected) return undefined;
    return isToggle(element) ? element.checked : attribute(element, 'aria-checked') === 'true';
  },

  /** From our world the write passes by React's tracker, so React sees the change. Returns the value as the field spells it. */
  setPicker(id: number, value: string): string {
    const input = elementOf(id) as HTMLInputElement;
    const trial = input.cloneNode() as HTMLInputElement;
    trial.value = value;
    const isKept = input.type === 'range' ? Number(trial.value) === Number(value) : trial.value !== '' || value === '';
    if (!isKept || (input.type === 'color' && trial.value !== value.toLowerCase())) {
      const range = `from ${input.min || 0} to ${input.max || 100} in steps of ${input.step || 1}`;
      const forms: Record<string, string> = {
        date: '2031-04-29',
        time: '17:30',
        month: '2031-04',
        week: '2031-W17',
        color: '#1a2b3c',
      };
      const wanted =
        input.type === 'range' ? `a number ${range}` : `the form ${forms[input.type] ?? '2031-04-29T17:30'}`;
      throw new ToolError('value_rejected', `${mention(input)} takes ${wanted}.`, 'It was left as it was.');
    }
    input.value = value;
    announceChange(input);
    return trial.value;
  },

  /** Neither touches the user's clipboard. */
  paste: (text: string): void => void clipboardEvent('paste', text),
  copySelection(): string {
    const copied = clipboardEvent('copy').getData('text/plain');
    const focused = focusedElement();
    // Older editors answer a copy by putting the text in their hidden textarea.
    return copied || (focused instanceof HTMLTextAreaElement ? focused.value : '');
  },

  /** The buttons that submit the field's form. */
  submitters(id: number): number[] {
    const form = formOf(elementOf(id));
    return (form ? submittersOf(form) : []).filter((button) => !isConcealed(button)).map((button) => idOf(button));
  },

  /** Why the browser would refuse to submit the form that this button or field belongs to. */
  validationProblem(id: number): string | undefined {
    const element = heldElement(id);
    const form = element && formOf(element);
    if (!form || plain(form).noValidate || matches(element, '[formnovalidate]')) return undefined;
    const invalid = [...plain(form).elements].find((field) =>
      matches(field, ':is(input, select, textarea):user-invalid'),
    );
    const isRefused = invalid && (focusedElement() === invalid || isConcealed(invalid));
    return isRefused ? `${mention(invalid)}: ${(invalid as HTMLInputElement).validationMessage}` : undefined;
  },
};
