import { quote } from '../page/text.ts';
import { badFile } from './table.ts';

/** Which comes first in a date such as 01/02/2031, or in 1,234 whether the mark is a decimal comma or a thousands comma. */
type Reading = 'dmy' | 'mdy' | 'decimal-comma' | 'decimal-point';

type Readings = Partial<Record<Reading, (cell: string) => string | undefined>>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DAY_MS = 86_400_000;
/** The day that spreadsheets count from. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

function isoDate(year: string, month: string | number, day: string): string | undefined {
  const iso = `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : undefined;
}

function readDate(cell: string, dayFirst: boolean): string | undefined {
  if (/^\d{5}$/.test(cell)) return new Date(SERIAL_ZERO + Number(cell) * DAY_MS).toISOString().slice(0, 10);
  const parts = cell.replace(/[ T]0?0:00(?::00)?$/, '').match(/\d+|[a-z]{3,}/gi) ?? [];
  const [a = '', b = '', c = ''] = parts;
  if (parts.length !== 3) return undefined;
  const month = (word: string) => MONTHS.indexOf(word.slice(0, 3).toLowerCase()) + 1;
  if (/^\d{4}$/.test(a)) return isoDate(a, b, c);
  // As spreadsheets read a year of two digits.
  const year = c.length === 2 ? `${Number(c) < 30 ? 20 : 19}${c}` : c;
  if (month(a) || month(b)) return isoDate(year, month(a) || month(b), month(a) ? b : a);
  // Nobody who writes dots puts the month first.
  return dayFirst || cell.includes('.') ? isoDate(year, b, a) : isoDate(year, a, b);
}

function readNumber(cell: string, point: string, group: string): string | undefined {
  const text = cell.replace(/^\p{Sc} ?| ?[\p{Sc}%]$/gu, '').replace(/^−/, '-');
  const form = new RegExp(
    `^([-+]?)([1-9]\\d{0,2}(?:[${group} '’]\\d{3})+|\\d*)(?:[${point}](\\d+))?(e[-+]?\\d+)?$`,
    'i',
  );
  const [, sign, whole = '', fraction = '', exponent = ''] = form.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  const plain = `${sign === '-' ? sign : ''}${whole.replace(/\D/g, '') || 0}${fraction && `.${fraction}`}`;
  return exponent ? String(Number(plain + exponent)) : plain;
}

const KINDS = {
  date: { dmy: (cell) => readDate(cell, true), mdy: (cell) => readDate(cell, false) },
  number: {
    'decimal-point': (cell) => readNumber(cell, '.', ','),
    'decimal-comma': (cell) => readNumber(cell, ',', '.'),
  },
} satisfies Record<string, Readings>;

export type Kind = keyof typeof KINDS;

export const kindOfReading = (reading: string): Kind | undefined =>
  (Object.keys(KINDS) as Kind[]).find((kind) => Object.hasOwn(KINDS[kind], reading));

/** Whether a date or number field might need these cells spelled another way. */
export const mayNeedRespelling = (cells: string[]): boolean =>
  cells.some(
    (cell) => /\p{Nd}/u.test(cell) && cell.length < 30 && !/^(?:\d{4}-\d\d-\d\d|-?\d{1,4}(?:\.\d\d?)?)$/.test(cell),
  );

/**
 * A column as a date or number field takes it. The whole column settles how it is read, since one 31/01 tells what
 * 01/02 means. Where it does not, the caller is asked.
 */
export function respell(cells: string[], column: string, kind: Kind, chosen?: string): string[] {
  const readings = Object.entries(KINDS[kind]).filter(([name]) => !chosen || name === chosen);
  const results = readings.map(([, read]) => cells.map((cell) => cell && read(cell.normalize('NFKC'))));
  const place = (row: number) => `Row ${row + 1}, column ${quote(column)}: ${quote(cells[row] ?? '')}`;
  const [only, other] = results.filter((result): result is string[] => !result.includes(undefined));
  if (!only) {
    const row = Math.max(...results.map((result) => result.indexOf(undefined)));
    throw badFile(`${place(row)} is not a ${kind} written like the others.`, 'Correct that cell.');
  }
  const differing = only.findIndex((value, row) => other && value !== other[row]);
  if (differing < 0) return only;
  const choices = readings.map(([name]) => `{{${column}|${name}}}`).join(' or ');
  throw badFile(`${place(differing)} could be ${only[differing]} or ${other?.[differing]}.`, `Write ${choices}.`);
}
