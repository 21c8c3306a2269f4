import type { Secret } from '../store/tables/safety.ts';

export const HIDDEN = '••••';
export const PLACEHOLDER = /\{\{\s*secret:([^{}]{1,100}?)\s*\}\}/g;
export const placeholderFor = (name: string): string => `{{secret:${name}}}`;

export type Mask = (text: string) => string;

/** Such a value is also a word or a number that pages use, and hiding each use would garble them. */
const COMMONPLACE = /^(?:.{1,4}|\d{5}|[a-z]{5,8})$/is;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

/** The ways in which a value turns up in pages, URLs, request bodies and script results. */
function spellings(given: string): string[] {
  const value = given.toWellFormed();
  const html = value.replaceAll('&', '&amp;');
  const tags = html.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const digits = /^\d[\d -]{12,22}$/.test(value) ? value.replace(/\D/g, '') : '';
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(value))).replace(/=+$/, '');
  const all = [
    ...[given, value, inJson(value), inJson(inJson(value)), value.trim().replace(/\s+/g, ' ')],
    ...[encodeURIComponent(value), encodeURI(value), new URLSearchParams({ '': value }).toString().slice(1)],
    ...[tags, html.replaceAll('"', '&quot;'), tags.replaceAll('"', '&quot;')],
    ...['', ' ', '-'].map((gap) => digits.replace(/\d{4}(?=\d)/g, `$&${gap}`)),
    COMMONPLACE.test(value) ? '' : base64,
  ];
  return all.filter((spelling) => spelling.trim());
}

/** Saved secrets become their placeholders, and the values of secret fields dots. */
export function maskFor(saved: readonly Secret[], fieldValues: Iterable<string>): Mask {
  const standIns = new Map<string, string>();
  const patterns = new Map<string, string>();
  for (const value of fieldValues) {
    for (const spelling of spellings(value)) {
      standIns.set(spelling, HIDDEN);
      // A commonplace value is hidden where it stands as a value: alone, quoted or assigned, but not as a control's name.
      const asValue = String.raw`(?<![^"'=])${literal(spelling)}(?![^"'&\\\n]|" \[)`;
      patterns.set(spelling, COMMONPLACE.test(value) ? asValue : literal(spelling));
    }
  }
  for (const { name, value } of saved) {
    // A placeholder stands for itself, so that masking twice changes nothing.
    for (const spelling of [...spellings(value), placeholderFor(name)]) {
      standIns.set(spelling, placeholderFor(name));
      patterns.set(spelling, literal(spelling));
    }
  }
  if (patterns.size === 0) return (text) => text;
  const longestFirst = [...patterns].sort(([a], [b]) => b.length - a.length).map(([, pattern]) => pattern);
  const any = new RegExp(longestFirst.join('|'), 'g');
  return (text) => text.replace(any, (found) => standIns.get(found) ?? HIDDEN);
}

/** Masks every string in plain data, but for the members that `isKept` picks. */
export function maskDeep<T>(value: T, mask: Mask, isKept?: (key: string, text: string) => boolean): T {
  if (typeof value === 'string') return mask(value) as T;
  if (Array.isArray(value)) return value.map((item) => maskDeep(item, mask, isKept)) as T;
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const masked = (key: string, item: unknown) =>
    typeof item === 'string' && isKept?.(key, item) ? item : maskDeep(item, mask, isKept);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(key, item)])) as T;
}

/** What tells stored rows and their parts apart must stay as it is, even if a password is spelt the same. */
const STRUCTURE = /^(?:id|kind|type|role|status|source|tool|toolName|action|reason|\w+(?:Id|Type))$/;
const PICTURE = /^[\w+/]{200}/;

/** Masks a row of the database. */
export const maskRow = <T>(row: T, mask: Mask): T =>
  maskDeep(row, mask, (key, text) => (key === 'data' ? PICTURE.test(text) : STRUCTURE.test(key)));
