import type { Anchor, WorkflowStep } from '../../protocol/workflow.ts';
import { CONTROL_SELECTOR } from '../controls/role-kinds.ts';
import { isEditor } from '../controls/roles.ts';
import { isSecretField } from '../controls/secrets.ts';
import { isToggle } from '../controls/states.ts';
import { closest, elementAt, focusedElement, lineage, matches, shadowOf } from '../dom.ts';
import { heldText } from '../input/fields.ts';
import { anchorOf } from './anchors.ts';

/** Something that the user did. */
export interface Deed {
  step: WorkflowStep;
  /** It takes the place of the step before: more typing in the same field, or the second click of two. */
  amends: boolean;
}

/** A click on one of these only moves the focus, or is recorded as the change that it makes. */
const SPEAKS_FOR_ITSELF =
  'select, option, textarea, [contenteditable]:not([contenteditable=false]), input:not([type=button], [type=submit], [type=image], [type=reset], [readonly], [role=combobox])';
const LIST_KEYS = /^(?:ArrowUp|ArrowDown)$/;

function controlAt(element: Element): Element | undefined {
  const control = closest(element, `${CONTROL_SELECTOR}, label`);
  if (control) return (control instanceof HTMLLabelElement && control.control) || control;
  const pointing = lineage(element)
    .take(5)
    .filter((at) => getComputedStyle(at).cursor === 'pointer')
    .toArray();
  return pointing.at(-1) ?? (matches(element, 'html, body') || element.textContent.length > 80 ? undefined : element);
}

function stepFor(field: Element, like: Anchor): WorkflowStep {
  if (isToggle(field)) return { action: 'fill_form', fields: [{ like, value: field.checked }] };
  if (field instanceof HTMLSelectElement) {
    const labels = [...field.selectedOptions].map(({ label }) => label);
    return { action: 'select_option', like, ...(field.multiple ? { labels } : { label: labels[0] }) };
  }
  if (field instanceof HTMLInputElement && field.files)
    return { action: 'upload', like, files: [...field.files].map(({ name }) => name) };
  // The value of a secret field never leaves the page.
  return isSecretField(field)
    ? { action: 'fill', like: { ...like, type: 'password', origin: location.origin }, text: '' }
    : { action: 'fill', like, text: heldText(field) };
}

/** Reports the user's own clicks, keys and typing until the signal aborts. */
function watchUser(report: (deed: Deed) => void, signal: AbortSignal): void {
  let last: { element: Element; like: Anchor; action: string } | undefined;
  /** Described before the page has had a chance to change it. */
  let pressed: { element: Element; like: Anchor } | undefined;
  let opensChooser = false;
  let isEnterDown = false;

  function tell(element: Element, like: Anchor, step: WorkflowStep, amends = false) {
    last = { element, like, action: step.action };
    report({ step, amends });
  }

  function on<Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type], target: Element) => void,
  ) {
    const listener = (event: WindowEventMap[Type]) => {
      const [target] = event.composedPath();
      if (!(target instanceof Element)) return;
      if (event.isTrusted) handle(event, (shadowOf(target) && focusedElement()) || target);
      else if (type === 'click' && matches(target, 'input[type=file]')) opensChooser = last?.action === 'click';
    };
    addEventListener(type, listener, { capture: true, signal });
  }

  on('pointerdown', ({ clientX, clientY }, target) => {
    const element = controlAt(elementAt(clientX, clientY) ?? target);
    pressed = element && { element, like: anchorOf(element) };
    opensChooser = isEnterDown = false;
  });

  on('click', ({ detail }, target) => {
    // Enter in a field also clicks its form's button.
    if (detail === 0 && isEnterDown) return;
    const element = detail === 0 ? controlAt(target) : pressed?.element;
    if (!element || matches(element, SPEAKS_FOR_ITSELF)) return;
    const like = pressed?.element === element ? pressed.like : anchorOf(element);
    const isSecond = detail > 1 && last?.element === element;
    tell(element, like, { action: 'click', like, ...(isSecond && { count: Math.min(detail, 3) }) }, isSecond);
  });

  on('input', (_, target) => {
    const field = lineage(target).find(isEditor) ?? target;
    const goesOn = last?.element === field && last.action !== 'press';
    // A button that opens the file chooser is what takes the files at replay.
    const amends = goesOn || (opensChooser && matches(field, '[type=file]'));
    const like = amends && last ? last.like : anchorOf(field);
    tell(field, like, stepFor(field, like), amends);
  });

  on('keydown', ({ key, isComposing, ctrlKey, metaKey }, target) => {
    const isField = matches(target, 'input:not([type=button], [type=submit], [type=file])');
    const isChord = (ctrlKey || metaKey) && key === 'Enter';
    isEnterDown = key === 'Enter' && isField;
    const isStep =
      isEnterDown || isChord || key === 'Escape' || (LIST_KEYS.test(key) && matches(target, '[role=combobox]'));
    if (isComposing || !isStep) return;
    const like = anchorOf(target);
    const chord = isChord ? `${ctrlKey ? 'Control' : 'Meta'}+${key}` : key;
    tell(target, like, { action: 'press', key: chord, ...(key !== 'Escape' && { like }) });
  });
}

/** The worker answers whether it is still recording this tab, so a recorder never outlasts its recording by much. */
export function installRecorder(): void {
  const world = globalThis as { tabwrightRecorder?: unknown };
  // An element with that id shows up on the window too.
  if (world.tabwrightRecorder instanceof AbortController) world.tabwrightRecorder.abort();
  const stop = (world.tabwrightRecorder = new AbortController());
  const report = async (deed: Deed) => (await chrome.runtime.sendMessage({ deed }).catch(() => false)) || stop.abort();
  watchUser((deed) => void report(deed), stop.signal);
}
