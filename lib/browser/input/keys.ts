export interface Key {
  key: string;
  code: string;
  keyCode: number;
  /** What it types. */
  text?: string;
}

export interface Chord {
  /** A sum of the bits in `MODIFIERS`. */
  modifiers: number;
  key: Key;
}

export const MODIFIERS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
export type Modifier = keyof typeof MODIFIERS;

const NAMED: Record<string, number> = {
  ...{ Backspace: 8, Tab: 9, Enter: 13, Shift: 16, Control: 17, Alt: 18, Escape: 27, PageUp: 33, PageDown: 34 },
  ...{ End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Insert: 45, Delete: 46 },
  ...{ Meta: 91, ContextMenu: 93 },
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
};
const ALIASES = new Map(
  Object.entries({
    ...{ ctrl: 'Control', cmd: 'Meta', command: 'Meta', option: 'Alt', esc: 'Escape', return: 'Enter', del: 'Delete' },
    ...{ space: ' ', left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown' },
    ...Object.fromEntries(Object.keys(NAMED).map((name) => [name.toLowerCase(), name])),
  }),
);
/** A US keyboard's punctuation: both characters of a key, its code and its key code. */
const PUNCTUATION: [characters: string, code: string, keyCode: number][] = [
  ['  ', 'Space', 32],
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
  ...[...')!@#$%^&*('].map((shifted, digit): [string, string, number] => [
    `${digit}${shifted}`,
    `Digit${digit}`,
    48 + digit,
  ]),
];

export function characterKey(character: string): Key {
  const typed = { key: character, text: character };
  const upper = character.toUpperCase();
  if (/^[a-z]$/i.test(character)) return { ...typed, code: `Key${upper}`, keyCode: upper.charCodeAt(0) };
  const [, code = '', keyCode = 0] = PUNCTUATION.find(([characters]) => characters.includes(character)) ?? [];
  return { ...typed, code, keyCode };
}

export function namedKey(key: string): Key {
  return {
    key,
    code: key in MODIFIERS ? `${key}Left` : key,
    keyCode: NAMED[key] ?? 0,
    text: key === 'Enter' ? '\r' : undefined,
  };
}

export function parseModifier(name: string, isMac: boolean): Modifier | undefined {
  const lower = name.trim().toLowerCase();
  const key = lower === 'mod' || lower === 'controlormeta' ? (isMac ? 'Meta' : 'Control') : ALIASES.get(lower);
  return key && key in MODIFIERS ? (key as Modifier) : undefined;
}

/** Undefined for a string that is not a key or a chord, and so is text. */
export function parseChord(text: string, isMac: boolean): Chord | undefined {
  const [, held = '', last = ''] = /^((?:\w+\+)*)(.+)$/su.exec(text) ?? [];
  const names = held
    .split('+')
    .slice(0, -1)
    .map((name) => parseModifier(name, isMac));
  const name = ALIASES.get(last.toLowerCase()) ?? (last === '\n' ? 'Enter' : last);
  if (names.includes(undefined) || !(Object.hasOwn(NAMED, name) || [...name].length === 1)) return undefined;
  const modifiers = names.reduce((sum, one) => sum | (one ? MODIFIERS[one] : 0), 0);
  if (Object.hasOwn(NAMED, name)) return { modifiers, key: namedKey(name) };
  // "Control+A" means the A key, not a capital.
  const character = modifiers & MODIFIERS.Shift ? name.toUpperCase() : modifiers ? name.toLowerCase() : name;
  return { modifiers, key: characterKey(character) };
}

/** The one spelling of a chord, such as `Control+Enter`, for policy to judge. */
export function spell({ modifiers, key }: Chord): string {
  const held = (Object.keys(MODIFIERS) as Modifier[]).filter((name) => modifiers & MODIFIERS[name]);
  return [...held, key.key].join('+');
}
