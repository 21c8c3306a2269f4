import type { Entry } from '../page/entry.ts';

/** An entry as callers see it: its element goes by a ref. */
export interface Line extends Entry {
  ref?: string;
}

/** A page's words must not pass for one of our refs. */
const defuse = (text: string) => text.replace(/\[(e\d+)\]/g, '($1)');

export function renderLine({ role, name, ref, hint, states, text, hidden }: Line): string {
  if (!role) return `${hidden ? '(hidden) ' : ''}${defuse(text ?? '')}`;
  let line = role;
  if (name) line += ` ${JSON.stringify(defuse(name))}`;
  if (ref) line += ` [${ref}]`;
  if (hint && !name) line += ` hint=${JSON.stringify(defuse(hint))}`;
  if (hidden) line += ' hidden';
  if (states) line += ` ${defuse(states)}`;
  return text ? `${line} ${defuse(text)}` : line;
}

/** Deeper levels would only cost tokens. */
const DEEPEST_INDENT = 6;

export const render = (lines: Line[]): string =>
  lines.map((line) => ' '.repeat(Math.min(line.depth, DEEPEST_INDENT)) + renderLine(line)).join('\n');

export function renderJson(lines: Line[]): string {
  const items = lines.map(({ depth, role, name, ref, hint, states, text, hidden }) =>
    JSON.stringify({ depth, role, name: name || undefined, ref, hint, states, text, hidden }),
  );
  return `[\n${items.join(',\n')}\n]`;
}
