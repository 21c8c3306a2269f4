import fs from 'node:fs';
import { ToolError } from '../../lib/protocol/errors.ts';
import type { Action, Parameter } from './action-table.static.ts';

export const flagOf = (parameter: string): string => `--${parameter.replaceAll('_', '-')}`;

const usage = (message: string) => new ToolError('invalid_input', message, 'Add --help for the parameters.');

/** Accepts `--full_page` for `--full-page`, and `--accept false` for `--no-accept`: it must never come to mean yes. */
export function normalizeFlags(words: string[], { parameters }: Action): string[] {
  const rest = [...words];
  const result: string[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') return [...result, word, ...rest];
    const [, written = '', attached] = /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    const name = written.replaceAll('-', '_');
    if (!Object.hasOwn(parameters, name)) result.push(word);
    else if (parameters[name]?.kind === 'boolean') {
      const said = attached ?? (/^(true|false|yes|no)$/i.test(rest[0] ?? '') ? rest.shift() : undefined);
      result.push(flagOf(said === undefined || toBoolean(name, said) ? name : `no_${name}`));
    } else {
      // `--submit` may stand alone, or name a button.
      const standsAlone = parameters[name]?.kind === 'text_or_boolean' && /^(--|[[@]|$)/.test(rest[0] ?? '');
      const value = attached ?? (standsAlone ? 'true' : rest.shift());
      result.push(value === undefined ? flagOf(name) : `${flagOf(name)}=${value}`);
    }
  }
  return result;
}

function toBoolean(name: string, word: string): boolean {
  if (!/^(true|false|yes|no)$/i.test(word)) throw usage(`${name} must be true or false, not "${word}".`);
  return /^[ty]/i.test(word);
}

/** `@file` reads the JSON from a file, and `@-` from standard input. */
function toJson(name: string, word: string): unknown {
  try {
    if (!word.startsWith('@')) return JSON.parse(word);
    return JSON.parse(new TextDecoder().decode(fs.readFileSync(word === '@-' ? 0 : word.slice(1))));
  } catch (error) {
    throw usage(`${name} must be JSON or @file: ${(error as Error).message}.`);
  }
}

function toValue(name: string, { kind, choices }: Parameter, word: string): unknown {
  if (choices && !choices.includes(word)) throw usage(`${name} must be one of ${choices.join(', ')}, not "${word}".`);
  if (kind === 'boolean' || (kind === 'text_or_boolean' && /^(true|false)$/.test(word))) return toBoolean(name, word);
  if (kind === 'json' || (kind === 'text_or_json' && /^\s*(@|\[\s*[{\]]|\{)/.test(word))) return toJson(name, word);
  if (kind !== 'number') return word;
  if (!word.trim() || !Number.isFinite(Number(word))) throw usage(`${name} must be a number, not "${word}".`);
  return Number(word);
}

/** A list may also be written as a JSON array. A label such as `[bug]` is not one. */
function listItems(word: string): string[] {
  return /^\[\s*(".*"|\d+\s*,[\d\s,]+)\s*\]$/s.test(word) ? (toJson('A list', word) as unknown[]).map(String) : [word];
}

/** Whether flags have named the element that this position would name by ref. */
function isTargetNamed(slot: string, { positional }: Action, flags: Record<string, unknown>): boolean {
  const prefix = slot.slice(0, -'ref'.length);
  const ways = ['name', 'role', 'selector', 'xpath', 'x', 'text'].map((way) => prefix + way);
  return ways.some((way) => way in flags && !positional.includes(way));
}

/** The positions that are left for words, once flags have had their say. */
function openSlots(action: Action, flags: Record<string, unknown>): string[] {
  return action.positional.filter(
    (slot) => !(slot in flags) && !(/^(to_)?ref$/.test(slot) && isTargetNamed(slot, action, flags)),
  );
}

/** The action's input, from the words in its positions and its flags by parameter name. */
export function toInput(action: Action, words: string[], flags: Record<string, string | string[] | boolean>) {
  const given = { ...flags };
  const slots = openSlots(action, flags);
  // `page type hello` has text and no target.
  if (slots[0] === 'ref' && words.length < slots.length && !/^e\d+$/.test(words[0] ?? '')) slots.shift();
  const rest = [...words];
  for (const slot of slots) {
    if (rest.length > 0) given[slot] = action.parameters[slot]?.list ? rest.splice(0) : (rest.shift() ?? '');
  }
  if (rest.length > 0) throw usage(`"${rest[0]}" is one argument too many. Put quotes around text that has spaces.`);

  const input: Record<string, unknown> = {};
  for (const [name, parameter] of Object.entries(action.parameters)) {
    const value = given[name];
    if (value === undefined && parameter.required) throw usage(`${name} is missing.`);
    if (typeof value === 'boolean') input[name] = value;
    else if (typeof value === 'string') input[name] = toValue(name, parameter, value);
    else if (value) input[name] = value.flatMap(listItems).map((word) => toValue(name, parameter, word));
  }
  return input;
}

/** The words that give this input: the reverse of `toInput`. */
export function toWords(action: Action, input: Record<string, unknown>): string[] {
  const wordsOf = (name: string) =>
    (action.parameters[name]?.list ? (input[name] as unknown[]) : [input[name]]).map((value) =>
      typeof value === 'string' ? value : JSON.stringify(value),
    );
  const named = Object.keys(input).filter((name) => !action.positional.includes(name));
  const slots = openSlots(action, Object.fromEntries(named.map((name) => [name, true])));
  const gap = slots.findIndex((slot) => !(slot in input));
  const placed = gap < 0 ? slots : slots.slice(0, gap);
  const flags = Object.keys(input)
    .filter((name) => !placed.includes(name))
    .flatMap((name) => (input[name] === true ? [flagOf(name)] : wordsOf(name).flatMap((word) => [flagOf(name), word])));
  return [...flags, ...placed.flatMap(wordsOf)];
}
