import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';

/** `{{column}}` or `{{column|reading}}`. A backslash before it makes it plain text. Secrets are the gate's to fill. */
const PLACEHOLDER = /(\\?)\{\{(?!\s*secret:)([^{}|\n]{1,200})(?:\|([^{}|\n]{1,40}))?\}\}/g;

export interface Placeholder {
  column: string;
  reading?: string;
}

/** A copy with each string replaced. `key` is the parameter that holds it. In a list, one string may become several. */
export function mapStrings<T>(value: T, change: (text: string, key: string) => string | string[], key = ''): T {
  if (typeof value === 'string') return (key === 'action' || key === 'tool' ? value : change(value, key)) as T;
  if (Array.isArray(value)) return value.flatMap((item: unknown) => mapStrings(item, change, key)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name)])) as T;
}

const toPlaceholder = (column = '', reading?: string): Placeholder => ({
  column: column.trim(),
  reading: reading?.trim(),
});

export function placeholdersIn(value: unknown): Placeholder[] {
  const found: Placeholder[] = [];
  mapStrings(value, (text) => {
    for (const [, escape, column, reading] of text.matchAll(PLACEHOLDER))
      if (!escape) found.push(toPlaceholder(column, reading));
    return text;
  });
  return found;
}

export const columnsIn = (value: unknown): string[] => [...new Set(placeholdersIn(value).map(({ column }) => column))];

/** The placeholder, if the value is one and nothing else. */
export const wholePlaceholder = (value: unknown): Placeholder | undefined =>
  typeof value === 'string' && /^\{\{[^{}]*\}\}$/.test(value) ? placeholdersIn(value)[0] : undefined;

/** Text that `fill` gives back as it is. */
export const literal = (text: string): string => text.replace(PLACEHOLDER, '\\$&');

const escapeAll = (text: string, escape: (hex: string) => string) =>
  text.replace(/[^\p{L}\p{N}]/gu, (mark) => escape((mark.codePointAt(0) ?? 0).toString(16)));

/** A cell stays text wherever it lands: it cannot end a query parameter, a selector or a string in a script. */
function asText(cell: string, key: string, isStart: boolean): string {
  if (key === 'url' && !isStart) return encodeURIComponent(cell.toWellFormed());
  if (key.endsWith('selector') && !isStart) return escapeAll(cell, (hex) => `\\${hex} `);
  if (key === 'script') return /^-?\d+(?:\.\d+)?$/.test(cell) ? cell : escapeAll(cell, (hex) => `\\u{${hex}}`);
  if (key === 'xpath' && /['"]/.test(cell)) {
    throw new ToolError(
      'invalid_input',
      `${quote(cell)} has a quote, so it cannot go in an XPath.`,
      'Use name or text.',
    );
  }
  return cell;
}

/** `{{column|list}}` as a whole value becomes the cell's items, which commas or semicolons part. */
export const fill = <T>(value: T, cellOf: (placeholder: Placeholder) => string): T =>
  mapStrings(value, (text, key) => {
    const whole = wholePlaceholder(text);
    if (whole?.reading === 'list')
      return cellOf(whole)
        .split(/[,;\n]/)
        .map((item) => item.trim())
        .filter(Boolean);
    return text.replace(
      PLACEHOLDER,
      (found: string, escape: string, column: string, reading: string | undefined, at: number) =>
        escape ? found.slice(1) : asText(cellOf(toPlaceholder(column, reading)), key, at === 0),
    );
  });
