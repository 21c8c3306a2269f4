import type { Field } from '../page/input/fields.ts';
import { smallestEdit } from '../page/input/smallest-edit.ts';
import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Action } from './action.ts';
import { aim } from './aim.ts';
import { focus } from './click.ts';
import { goToEnd, insertText, pressKey, selectAll, typeKeys } from './input/keyboard.ts';
import type { Located } from './locate.ts';
import type { Page } from './page.ts';
import { holds } from './read-back.ts';

export type LocatedField = Located & Field;

/** Key by key is slow; a longer value that did not stick whole is not a masked one. */
const LONGEST_RETYPED = 100;

export async function fieldOf({ frame, id }: Located): Promise<LocatedField> {
  return { frame, ...(await frame.call('field', id)) };
}

export function refuseIfLocked({ lock, mention }: Field): void {
  if (lock)
    throw new ToolError(
      lock === 'disabled' ? 'disabled' : 'not_editable',
      `${mention} is ${lock}.`,
      'It was left as it was.',
    );
}

/** Checks that the field can be written and that policy allows it. Returns the text, with secrets filled in. */
async function prepare(
  action: Action,
  field: LocatedField,
  text: string,
): Promise<{ text: string; isSecret: boolean }> {
  const { page } = action;
  if (!['text', 'rich', 'code', 'picker'].includes(field.kind)) {
    throw new ToolError(
      'not_editable',
      `${field.mention} is not a text field.`,
      'If a click makes it editable, click it first (count: 2 for a double click).',
    );
  }
  refuseIfLocked(field);
  const { facts } = await aim(page, field, 'field');
  await page.gate.beforeInput(facts, { kind: 'write', text });
  const revealed = await page.gate.reveal(text, facts);
  if (facts.secretField) page.gate.noteSecrets([revealed]);
  return { text: revealed, isSecret: facts.secretField || revealed !== text };
}

function refuseIfUnfit({ mention, maxLength = Infinity, multiline }: Field, text: string): void {
  const refuse = (cause: string) => new ToolError('value_rejected', `${mention} ${cause}.`, 'It was left as it was.');
  if (text.length > maxLength)
    throw refuse(`has a maxlength of ${maxLength}, and the text has ${text.length} characters`);
  if (!multiline && /[\r\n]/.test(text.trim())) throw refuse('takes one line only');
}

export async function readCode({ page }: { page: Page }, field: LocatedField): Promise<string> {
  await field.frame.call('focus', field.id);
  await selectAll(page);
  const text = await field.frame.call('copySelection');
  await pressKey(page, 'ArrowRight');
  return text;
}

const kindOf = ({ kind, multiline }: Field) =>
  kind === 'rich' || kind === 'code' ? kind : multiline ? 'text' : 'line';

function rejection(field: Field, held: string, isSecret: boolean): ToolError {
  const holding = !held.trim()
    ? 'is empty'
    : isSecret
      ? `holds ${held.length} other characters`
      : `holds ${quote(held, 200)}`;
  return new ToolError(
    'value_rejected',
    `The text did not stick: ${field.mention} now ${holding}.`,
    'The page may want another format.',
  );
}

/** Reads the field now, and again once the page has settled, as a script may put the old value back. */
async function readBack(
  action: Action,
  field: LocatedField,
  read: () => Promise<string | undefined>,
  wanted: string,
  isSecret: boolean,
  isSeenToHold = false,
): Promise<void> {
  const check = async () => {
    const held = await read();
    if (held !== undefined && !holds(kindOf(field), held, wanted)) throw rejection(field, held, isSecret);
  };
  // An editor may take a moment to draw what it was given.
  if (!isSeenToHold) await check().catch(() => action.settle().then(check));
  if (field.kind !== 'code') action.checks.push(check);
}

async function replaceAll(action: Action, field: LocatedField, text: string): Promise<void> {
  const { page } = action;
  await focus(action, field, 'all');
  // Editors keep their own idea of the selection, which follows the keyboard.
  if (field.kind !== 'text') await selectAll(page);
  if (field.kind !== 'code' || !text) return insertText(page, text);
  await field.frame.call('paste', text);
  // Monaco pastes a moment later, and not at all if the selection moves first, as reading it back makes it do.
  await action.settle();
}

export async function fillText(action: Action, field: LocatedField, given: string): Promise<void> {
  const { frame, id, kind } = field;
  const { text, isSecret } = await prepare(action, field, given);
  refuseIfUnfit(field, text);
  const read = () => (kind === 'code' ? readCode(action, field) : frame.call('held', id));
  if (kind === 'picker') {
    await action.begin(frame);
    const kept = await frame.call('setPicker', id, text);
    return readBack(action, field, read, kept, isSecret);
  }
  await replaceAll(action, field, text);
  const held = kind === 'code' ? undefined : await read();
  const isHeld = held !== undefined && holds(kindOf(field), held, text);
  if (held !== undefined && !isHeld) {
    // A rich editor may take text only from a paste, and a mask only from single keys.
    if (kind === 'rich') await action.settle();
    if (kind === 'rich' && !holds('rich', (await read()) ?? text, text)) {
      await selectAll(action.page);
      await frame.call('paste', text);
    } else if (kind === 'text' && text && text.length <= LONGEST_RETYPED && (await frame.call('focusedId')) === id) {
      await replaceAll(action, field, '');
      await typeKeys(action.page, text);
    }
  }
  await readBack(action, field, read, text, isSecret, isHeld);
}

/** Adds to the field, at its caret if it has the focus already and otherwise at its end. */
export async function appendText(
  action: Action,
  field: LocatedField,
  given: string,
  how: 'keys' | 'whole',
): Promise<void> {
  const { frame, id, kind } = field;
  const { text, isSecret } = await prepare(action, field, given);
  const hadFocus = (await frame.call('focusedId')) === id;
  await focus(action, field, hadFocus ? undefined : 'end');
  if (!hadFocus && kind === 'code') await goToEnd(action.page);
  const before = await frame.call('held', id);
  if (how === 'keys') await typeKeys(action.page, text);
  else await (kind === 'code' ? frame.call('paste', text) : insertText(action.page, text));
  action.checks.push(async () => {
    const held = kind === 'code' ? await readCode(action, field) : await frame.call('held', id);
    // Boxes for a code pass each character on to the next, so there the start of the text is enough.
    const hasMovedOn = (await frame.call('focusedId')) !== id && held !== before && text.startsWith(held ?? '');
    const core = (part: string) => part.replace(/[\s\-()./_:]/g, '').toLowerCase();
    if (held !== undefined && !hasMovedOn && !core(held).includes(core(text))) throw rejection(field, held, isSecret);
  });
}

export async function replacePassage(action: Action, field: LocatedField, find: string, given: string): Promise<void> {
  const { frame, id, kind } = field;
  const { text: replacement, isSecret } = await prepare(action, field, given);
  await focus(action, field, kind === 'code' ? 'all' : undefined);
  if (kind === 'code') {
    const whole = await readCode(action, field);
    const { start, end, text } = smallestEdit(whole, find, replacement);
    const expected = whole.slice(0, start) + text + whole.slice(end);
    await replaceAll(action, field, expected);
    return readBack(action, field, () => readCode(action, field), expected, isSecret);
  }
  const { text, isEmpty, expected } = await frame.call('selectPassage', id, find, replacement);
  refuseIfUnfit(field, expected);
  // Editors hear of a new selection a moment after it is made.
  if (kind === 'rich') await frame.call('nextFrame');
  if (text || !isEmpty) await insertText(action.page, text);
  await readBack(action, field, () => frame.call('passageText', id), expected, isSecret);
}
