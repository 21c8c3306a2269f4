import type { Piece } from '../page/bulk/pieces.ts';
import type { Table } from './table.ts';

interface Column {
  name: string;
  isGlue: boolean;
  /** By row; a row may hold the same kind of value several times, as it does labels. */
  values: Map<number, string[]>;
}

const PRICE = /^\p{Sc}\s?[\d.,\s]+$|^[\d.,\s]+\p{Sc}$/u;
const MOST_COLUMNS = 500;

function gather(rows: Piece[][]): Column[] {
  const byKey = new Map<string, Column>();
  const ordered: Column[] = [];
  for (const [y, pieces] of rows.entries()) {
    let previous: Column | undefined;
    for (const { key, text, name, kind } of pieces) {
      // Whatever is past the last column shares one, so that nothing is lost.
      const place = byKey.has(key) || byKey.size < MOST_COLUMNS ? key : 'rest';
      let column = byKey.get(place);
      if (!column) {
        byKey.set(place, (column = { name, isGlue: kind === 'glue', values: new Map() }));
        ordered.splice(previous ? ordered.indexOf(previous) + 1 : 0, 0, column);
      }
      if (text) column.values.set(y, [...(column.values.get(y) ?? []), text]);
      previous = column;
    }
  }
  return ordered;
}

/** Values that every row has equally many of are separate fields; others are a list, such as tags. */
function split(
  { name, isGlue, values }: Column,
  rowCount: number,
): { name: string; isGlue: boolean; cells: string[] }[] {
  const lists = Array.from({ length: rowCount }, (_, y) => values.get(y) ?? []);
  const width = lists[0]?.length ?? 0;
  const areFields =
    width > 1 && !/^(?:tag|label|badge|chip)s?$/.test(name) && lists.every((list) => list.length === width);
  if (!areFields) return [{ name, isGlue, cells: lists.map((list) => list.join(', ')) }];
  return Array.from({ length: width }, (_, x) => ({ name, isGlue, cells: lists.map((list) => list[x] ?? '') }));
}

function nameByContent(cells: string[]): string {
  const sample = cells.filter(Boolean).slice(0, 20);
  if (sample.length === 0) return '';
  const fits = (pattern: RegExp) => sample.every((cell) => pattern.test(cell));
  return (fits(/^#\d+$/) && 'number') || (fits(PRICE) && 'price') || (fits(/^\S+@\S+\.\w+$/) && 'email') || '';
}

/** Lines up the values of a list's rows in named columns. */
export function toTable(rows: Piece[][]): Table {
  const says = ({ name, isGlue, cells }: ReturnType<typeof split>[number]) =>
    isGlue ? new Set(cells.filter(Boolean)).size > 1 : cells.some(Boolean) || name !== '';
  const all = gather(rows).flatMap((column) => split(column, rows.length));
  // A picture's alternative text often repeats the title.
  const repeats = (column: (typeof all)[number]) =>
    column.isGlue &&
    all.some((other) => !other.isGlue && column.cells.every((cell, y) => !cell || cell === other.cells[y]));
  const kept = all.filter((column) => says(column) && !repeats(column));
  const taken = new Set<string>();
  const columns = kept.map(({ name, cells }, x) => {
    const stem = name || nameByContent(cells) || `column ${x + 1}`;
    let unique = stem;
    for (let copy = 2; taken.has(unique); copy++) unique = `${stem} ${copy}`;
    taken.add(unique);
    return unique;
  });
  return { columns, rows: rows.map((_, y) => kept.map(({ cells }) => cells[y] ?? '')) };
}
