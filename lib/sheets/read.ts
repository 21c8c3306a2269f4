import { ToolError } from '../protocol/errors.ts';
import { DELIMITERS, parseCsv } from './csv.ts';
import {
  checkRowCount,
  findHeader,
  type Grid,
  HEADER_SEARCH_LINES,
  pickColumns,
  type Picked,
  placeOf,
} from './pick.ts';
import { badFile, columnKey } from './table.ts';

const LARGEST_FILE_MB = 20;
/** Holds the header, whatever is above it. */
const START_LENGTH = 100_000;

const bestOf = <T>(items: T[], gridOf: (item: T) => Grid, wanted: string[]): T | undefined =>
  items.map((item) => ({ item, score: findHeader(gridOf(item), wanted).score })).sort((a, b) => b.score - a.score)[0]
    ?.item;

async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw badFile(`${file.name} is not UTF-8 text.`, 'Save it as "CSV UTF-8" or as XLSX.');
  }
}

async function parse(file: File, wanted: string[]): Promise<Picked> {
  if (/\.xls[xm]$/i.test(file.name)) {
    const sheets = await (await import('./xlsx.ts')).parseXlsx(file);
    // The first sheet that has all the columns, as a wider one further on may be a copy or an archive.
    const hasAll = (sheet: Grid) => findHeader(sheet, wanted).hasAll;
    return pickColumns(sheets.find(hasAll) ?? bestOf(sheets, (sheet) => sheet, wanted) ?? [], wanted);
  }
  const text = await textOf(file);
  const start = (delimiter: string) => parseCsv(text.slice(0, START_LENGTH), delimiter, HEADER_SEARCH_LINES);
  const delimiter = bestOf(DELIMITERS, start, wanted) ?? ',';
  return { ...pickColumns(parseCsv(text, delimiter), wanted), hasSemicolons: delimiter === ';' };
}

/** The wanted columns of a CSV, TSV or XLSX file. They also tell which sheet, separator and header line are meant. */
export async function readRows(file: File, wanted: string[]): Promise<Picked> {
  if (file.size === 0) throw badFile(`${file.name} is empty.`, 'Save it again.');
  if (file.size > LARGEST_FILE_MB * 2 ** 20) {
    throw new ToolError('too_large', `${file.name} is over ${LARGEST_FILE_MB} MB.`, 'Split it up.');
  }
  if (/\.(?:xlsb?|ods|numbers|json|pdf)$/i.test(file.name)) {
    throw badFile(`${file.name} is not CSV, TSV or XLSX.`, 'Save it as one of those.');
  }
  return parse(file, wanted);
}

/** The same for rows given as objects. A key that only some rows have is empty in the others. */
export function inlineRows(records: Record<string, unknown>[], wanted: string[]): Picked {
  checkRowCount(records.length);
  const keys = [...new Set(records.flatMap(Object.keys))];
  const distinct = [...new Map(keys.map((key) => [columnKey(key), key])).values()];
  const spellings = wanted.map((name) => {
    placeOf(name, distinct);
    return [name, ...keys.filter((key) => columnKey(key) === columnKey(name))];
  });
  const rows = records.map((record, index) =>
    spellings.map((names) => {
      const value = record[names.find((name) => Object.hasOwn(record, name)) ?? ''] ?? '';
      if (typeof value !== 'object') return String(value);
      const message = `Row ${index + 1}: ${names[0]} is not text, a number or true or false.`;
      throw new ToolError('invalid_input', message, 'Nothing was done.');
    }),
  );
  return { columns: wanted, rows, leftOut: [] };
}
