import type { Protocol } from 'devtools-protocol';
import type { Page } from '../page.ts';
import { characterKey, MODIFIERS, namedKey, type Chord, type Key, type Modifier } from './keys.ts';
import { sendInput } from './send.ts';

export const IS_MAC = navigator.platform.startsWith('Mac');
const SHORTCUT = IS_MAC ? MODIFIERS.Meta : MODIFIERS.Control;
/** On macOS these shortcuts belong to the system, so the command must come with the key. */
const COMMANDS: Record<string, string> = { a: 'selectAll', c: 'copy', x: 'cut', v: 'paste', z: 'undo' };

type KeyEvent = Protocol.Input.DispatchKeyEventRequest;

const eventOf = (type: KeyEvent['type'], { key, code, keyCode }: Key, modifiers: number): KeyEvent => ({
  type,
  key,
  code,
  modifiers,
  windowsVirtualKeyCode: keyCode,
});

export async function pressChord(page: Page, { modifiers, key }: Chord): Promise<void> {
  const held = (Object.keys(MODIFIERS) as Modifier[]).filter((name) => modifiers & MODIFIERS[name]).map(namedKey);
  const text = modifiers & ~MODIFIERS.Shift ? undefined : key.text;
  const command = IS_MAC && modifiers === SHORTCUT ? COMMANDS[key.key] : undefined;
  const events = [
    ...held.map((one) => eventOf('rawKeyDown', one, modifiers)),
    { ...eventOf(text ? 'keyDown' : 'rawKeyDown', key, modifiers), text, commands: command ? [command] : undefined },
    eventOf('keyUp', key, modifiers),
    ...held.map((one) => eventOf('keyUp', one, 0)),
  ];
  await Promise.all(events.map((event) => sendInput(page, 'Input.dispatchKeyEvent', event)));
}

export const pressKey = (page: Page, name: string, modifiers = 0): Promise<void> =>
  pressChord(page, { modifiers, key: namedKey(name) });
export const selectAll = (page: Page): Promise<void> =>
  pressChord(page, { modifiers: SHORTCUT, key: characterKey('a') });
export const goToEnd = (page: Page): Promise<void> => pressKey(page, IS_MAC ? 'ArrowDown' : 'End', SHORTCUT);

/** Replaces the selection in one piece, as an input method would. No text deletes it. */
export async function insertText(page: Page, text: string): Promise<void> {
  if (!text) return pressKey(page, 'Backspace');
  // Some suggestion lists listen to nothing but `keyup`.
  const release = eventOf('keyUp', namedKey('Unidentified'), 0);
  await Promise.all([
    sendInput(page, 'Input.insertText', { text }),
    sendInput(page, 'Input.dispatchKeyEvent', release),
  ]);
}

/** A line break is inserted, not pressed: in a chat box, Enter would send half the message. */
export async function typeKeys(page: Page, text: string): Promise<void> {
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    const isOnKeyboard = segment.length === 1 && segment >= ' ';
    await (isOnKeyboard ? pressChord(page, { modifiers: 0, key: characterKey(segment) }) : insertText(page, segment));
  }
}
