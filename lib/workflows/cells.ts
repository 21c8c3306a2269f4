import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Picked } from '../sheets/pick.ts';
import { kindOfReading, mayNeedRespelling, respell, type Kind } from '../sheets/typed.ts';
import type { Placeholder } from './template.ts';

/** The values of placeholders: the rows' own, and those that are the same for every row. */
export class Cells {
  readonly table: Picked;
  readonly fixed: Map<string, string>;
  readonly #columns = new Map<string, string[]>();

  constructor(table: Picked, fixed = new Map<string, string>()) {
    this.table = table;
    this.fixed = fixed;
  }

  /** As written, or as a field of that kind takes them. */
  column({ column, reading }: Placeholder, kind = reading ? kindOfReading(reading) : undefined): string[] {
    const key = JSON.stringify([column, reading, kind]);
    const cells = this.#columns.get(key) ?? this.#read(column, reading, kind);
    this.#columns.set(key, cells);
    return cells;
  }

  dependsOnField = (placeholder: Placeholder): boolean =>
    !placeholder.reading && mayNeedRespelling(this.column(placeholder));

  #read(column: string, reading?: string, kind?: Kind): string[] {
    const { columns, rows, hasSemicolons } = this.table;
    if (reading && reading !== 'list' && !kind) {
      const hint = 'Nothing was done. Use list, dmy, mdy, decimal-comma or decimal-point.';
      throw new ToolError('invalid_input', `${quote(reading)} is not a way to read the column ${quote(column)}.`, hint);
    }
    const place = columns.indexOf(column);
    const cells = rows.map((row) => row[place] ?? this.fixed.get(column) ?? '');
    const isPlain = kind === 'number' && !hasSemicolons && !cells.some((cell) => cell.includes(','));
    return kind ? respell(cells, column, kind, reading ?? (isPlain ? 'decimal-point' : undefined)) : cells;
  }
}
