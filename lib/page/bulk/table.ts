import { attribute, closest, isRendered, matches } from '../dom.ts';
import { squash } from '../text.ts';
import { cellsOf, type Piece, textOf } from './pieces.ts';

const MOST_SPANNED = 1000;
const span = (cell: Element, name: string) => Math.min(Number(attribute(cell, name)) || 1, MOST_SPANNED);

/** Puts cells in their columns, row after row. A cell that spans rows is repeated in each. */
export class TableLayout {
  #carried: ({ text: string; rows: number } | undefined)[] = [];

  place(row: Element, repeatAcross = false): string[] {
    const texts = this.#carried.map((carried) => (carried && carried.rows-- > 0 ? carried.text : undefined));
    let column = 0;
    for (const cell of cellsOf(row)) {
      while (texts[column] !== undefined) column++;
      column = (Number(attribute(cell, 'aria-colindex')) || column + 1) - 1;
      const text = textOf(cell);
      for (let across = 0; across < span(cell, 'colspan'); across++, column++) {
        texts[column] = across === 0 || repeatAcross ? text : '';
        this.#carried[column] = { text: texts[column] ?? '', rows: span(cell, 'rowspan') - 1 };
      }
    }
    return Array.from(texts, (text) => text ?? '');
  }
}

export function isHeaderRow(row: Element): boolean {
  const cells = cellsOf(row).filter((cell) => cell.textContent.trim());
  return (
    matches(row, 'thead > *') ||
    (cells.length > 0 && cells.every((cell) => matches(cell, 'th:not([scope=row]), [role=columnheader]')))
  );
}

/** "No results", a group's heading or a spacer. */
export function isBanner(row: Element): boolean {
  const cells = cellsOf(row);
  return cells.length === 1 && cells.every((cell) => span(cell, 'colspan') > 1);
}

export function columnNames(row: Element): string[] {
  const table = closest(row, 'table, [role=grid], [role=treegrid], [role=table]');
  // Grids with a fixed header keep it in a table of its own, just before.
  const scopes = [table, table?.parentElement?.previousElementSibling, table?.previousElementSibling];
  const headerRows = scopes.map((scope) => {
    const rows = Iterator.from(scope?.querySelectorAll('tr, [role=row]') ?? [])
      .take(5)
      .filter(isRendered)
      .toArray();
    return scope === table || rows.every(isHeaderRow)
      ? rows.filter(
          (one) => isHeaderRow(one) && !isBanner(one) && !one.querySelector('input[type=text], input[type=search]'),
        )
      : [];
  });
  const layout = new TableLayout();
  const levels = (headerRows.find((rows) => rows.length > 0) ?? []).map((one) => layout.place(one, true));
  const nameAt = (column: number) => [...new Set(levels.map((level) => level[column]))].join(' ');
  return (levels.at(-1) ?? []).map((_, column) => squash(nameAt(column).replace(/[▲▼△▽↑↓↕⇅]/g, '')));
}

export const toPieces = (texts: string[], names: string[]): Piece[] =>
  texts.map((text, column) => ({ key: String(column), text, name: names[column] ?? '' }));
