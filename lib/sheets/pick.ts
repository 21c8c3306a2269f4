import { closest } from 'fastest-levenshtein';
import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import { badFile, columnKey, MOST_ROWS, type Table } from './table.ts';

/** A sheet's cells, line by line, before it is known where its table starts. */
export type Grid = string[][];

/** The wanted columns alone, in the order in which they were asked for. */
export interface Picked extends Table {
  /** What was under the header but is no record, in words. */
  leftOut: string[];
  /** Saved where the comma is the decimal mark, so that 1.234 may be a whole number. */
  hasSemicolons?: boolean;
}

export const HEADER_SEARCH_LINES = 50;

const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|合计|总计|合計|總計)\s*[:：]?$/i;
const UNIT = /^(?:[-–%]|\(.{1,12}\)|\[.{1,12}\]|\p{Sc}|[kmc]?[gm]|pcs|USD|EUR|GBP|CNY)$/u;
const SPREADSHEET_ERROR = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC)!|NAME\?|#{3,})$/;
const SHORTENED_NUMBER = /^\d[.,]\d{1,5}E\+(?:1[1-9]|2\d)$/;

const tidy = (cell = '') =>
  cell
    .replace(/\0/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .normalize('NFC');

const filled = (cells: string[]) => cells.map((cell) => tidy(cell)).filter(Boolean);

/** The line that names most of the wanted columns. Among equals the widest, so that a title never wins. */
export function findHeader(grid: Grid, wanted: string[]): { at: number; score: number; hasAll: boolean } {
  const keys = wanted.map(columnKey);
  let best = { at: 0, score: 0, hasAll: false };
  for (const [at, cells] of grid.slice(0, HEADER_SEARCH_LINES).entries()) {
    const names = new Set(filled(cells).map(columnKey));
    const found = keys.filter((key) => names.has(key)).length;
    const score = found + names.size / (names.size + 1);
    if (score > best.score) best = { at, score, hasAll: found === keys.length };
    // Wider than a title or a "name: value" line, so what follows is data.
    if (best.hasAll && names.size > 2) break;
  }
  return best;
}

/** Where a column is among these names. An exact name wins over others that differ only in case or spaces. */
export function placeOf(name: string, header: string[], what = 'column'): number {
  const places = (isIt: (other: string) => boolean) => header.flatMap((other, at) => (isIt(other) ? at : []));
  const exact = places((other) => other === name);
  const [place, twin] = exact.length ? exact : places((other) => columnKey(other) === columnKey(name));
  if (twin !== undefined) throw badFile(`Two ${what}s are named ${quote(name)}.`, 'Rename one of them.');
  if (place !== undefined) return place;
  const names = header.filter(Boolean).slice(0, 50);
  const known = names.length
    ? `Did you mean ${quote(closest(name, names))}? The ${what}s are: ${names.map((one) => quote(one, 40)).join(', ')}.`
    : `There are no ${what}s.`;
  throw new ToolError('invalid_input', `There is no ${what} ${quote(name)}.`, `Nothing was done. ${known}`);
}

function checkCell(cell: string, column: string, line: number): string {
  const refuse = (why: string) =>
    badFile(`Line ${line}, column ${quote(column)} holds ${quote(cell)}, ${why}.`, 'Correct that cell.');
  if (SPREADSHEET_ERROR.test(cell)) throw refuse('a spreadsheet error');
  if (SHORTENED_NUMBER.test(cell)) throw refuse('a long number whose last digits a spreadsheet has dropped');
  if (/\{\{\s*secret:/i.test(cell)) throw refuse('which would be filled in with a saved secret');
  return cell;
}

export function checkRowCount(count: number): void {
  if (count === 0) throw new ToolError('invalid_input', 'There are no rows.', 'Nothing was done. Give at least one.');
  if (count > MOST_ROWS) throw new ToolError('too_large', `There are over ${MOST_ROWS} rows.`, 'Split them up.');
}

export function pickColumns(grid: Grid, wanted: string[]): Picked {
  const { at } = findHeader(grid, wanted);
  const header = (grid[at] ?? []).map((cell) => tidy(cell));
  const places = wanted.map((name) => placeOf(name, header));
  const width = filled(header).length;
  const lines = grid
    .map((cells, index) => ({ cells, line: index + 1, values: filled(cells) }))
    .filter(({ line, values }) => line > at + 1 && values.length > 0);

  const picked: Picked = { columns: wanted, rows: [], leftOut: [] };
  for (const [index, { cells, line, values }] of lines.entries()) {
    const row = places.map((place) => tidy(cells[place]));
    const [first = '', ...others] = values;
    const isLast = index > 0 && index === lines.length - 1;
    const reason =
      (width > 1 && values.join() === filled(header).join() && 'the header again') ||
      (index === 0 && lines.length > 1 && width > 1 && values.every((value) => UNIT.test(value)) && 'units') ||
      (isLast && TOTAL.test(first) && !others.some((value) => /\p{L}{4}/u.test(value)) && width > 1 && 'totals') ||
      (!row.some(Boolean) && 'empty in the columns used');
    if (reason) picked.leftOut.push(`line ${line} (${reason})`);
    else if (filled(cells.slice(header.length)).length > 0 || (cells.length === 1 && width > 2)) {
      const message = `Line ${line} has ${cells.length} cells, but the header has ${header.length}: ${quote(cells.join(' | '))}.`;
      throw badFile(message, 'Put quotes around a value that holds the separator, and remove lines that are not rows.');
    } else picked.rows.push(row.map((cell, x) => checkCell(cell, wanted[x] ?? '', line)));
  }
  checkRowCount(picked.rows.length);
  return picked;
}
