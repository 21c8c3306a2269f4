import { unzipSync } from 'fflate';
import { formatValue } from 'hucre';
import { readXlsx, type CellValue } from 'hucre/xlsx';
import writeXlsxFile from 'write-excel-file/universal';
import { ToolError } from '../protocol/errors.ts';
import type { Grid } from './pick.ts';
import { badFile, MOST_ROWS, type Table } from './table.ts';

const MOST_UNPACKED_MB = 100;
const LONGEST_CELL = 32_767;
/** Formats that are part of the value: the zeros of a postcode, a percentage. Others only dress it. */
const TELLING_FORMAT = /^[0\\\- ]*00[0\\\- ]*$|%$/;
/** Few enough digits for a spreadsheet to keep, and no zero that it would drop. */
const PLAIN_NUMBER = /^(?:0|-?[1-9]\d{0,9})$|^-?(?:0|[1-9]\d{0,9})\.\d{0,4}[1-9]$/;

function dateText(date: Date, format = ''): string {
  const [day = '', time = ''] = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  const clock = time.replace(/:00$/, '');
  if (/h/i.test(format) && !/[dy]/i.test(format)) return clock;
  return clock === '00:00' ? day : `${day} ${clock}`;
}

function cellText(value: CellValue, format?: string): string {
  if (value instanceof Date) return dateText(value, format);
  if (typeof value !== 'number') return String(value ?? '');
  // A spreadsheet shows 15 digits, which hides what binary fractions leave behind.
  return format && TELLING_FORMAT.test(format) ? formatValue(value, format) : String(Number(value.toPrecision(15)));
}

function unpackedBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => ((total += originalSize), false) });
  return total;
}

/** The sheets that are not hidden. */
export async function parseXlsx(file: File, maxRows = MOST_ROWS * 2): Promise<Grid[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    if (unpackedBytes(bytes) > MOST_UNPACKED_MB * 2 ** 20) {
      throw new ToolError(
        'too_large',
        `${file.name} unpacks to over ${MOST_UNPACKED_MB} MB.`,
        'Save the sheet as CSV.',
      );
    }
    const { sheets } = await readXlsx(bytes, {
      readStyles: true,
      maxRows,
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
    return sheets.map(({ rows, cells }) =>
      rows.map((row, y) => row.map((value, x) => cellText(value, cells?.get(`${y},${x}`)?.style?.numFmt))),
    );
  } catch (error) {
    if (error instanceof ToolError) throw error;
    const message = `${file.name} is not a readable XLSX workbook (${(error as Error).message}).`;
    throw badFile(message, 'Save it again as XLSX, with no password, or as CSV.');
  }
}

/** Cells are text or numbers, never formulas. A column becomes numbers only if all of it can. */
export function toXlsx({ columns, rows }: Table): Promise<Blob> {
  if (rows.some((row) => row.some((cell) => cell.length > LONGEST_CELL))) {
    throw new ToolError('too_large', `A cell is over XLSX's ${LONGEST_CELL} characters.`, 'Use the format csv.');
  }
  const isNumeric = columns.map((_, x) => rows.every((row) => !row[x] || PLAIN_NUMBER.test(row[x])));
  const header = columns.map((value) => ({ value, type: String, fontWeight: 'bold' as const }));
  const body = rows.map((row) =>
    row.map((cell, x) => (!cell ? null : isNumeric[x] ? Number(cell) : { value: cell, type: String })),
  );
  return writeXlsxFile([header, ...body], { stickyRowsCount: 1 }).toBlob();
}
