import Papa from 'papaparse';
import type { Grid } from './pick.ts';
import { badFile, type Table } from './table.ts';

export const DELIMITERS = [',', ';', '\t', '|'];

/** What a spreadsheet would take for a formula. A number with a sign is only a number. */
const FORMULA = /^(?![+-]\d[\d.,]*%?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** The two ways in which exports keep a spreadsheet from reading text as a number or a formula. */
const unguarded = (cell: string) => cell.replace(/^="([^"]*)"$|^'(?=0\d|[=+\-@])/, '$1');

export function parseCsv(text: string, delimiter: string, mostLines = 0): Grid {
  // After "a, " the parser would take a quote for part of the text.
  const quotedField = new RegExp(`(?<=^|[\\n${delimiter}]) *(?:"[^"]*")+`, 'g');
  const tidy = text.replace(/\r\n?/g, '\n').replace(quotedField, (field) => field.trimStart());
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview: mostLines });
  const [broken] = errors;
  if (broken && !mostLines) {
    throw badFile(
      `Line ${(broken.row ?? 0) + 1} has a quote that is not closed.`,
      'A quote inside quotes is written "".',
    );
  }
  return data.map((cells) => (cells.length === 1 && /^```\w*$/.test(cells[0] ?? '') ? [] : cells.map(unguarded)));
}

/** With a byte-order mark, without which Excel misreads all but ASCII. */
export const toCsv = ({ columns, rows }: Table): string =>
  `\ufeff${Papa.unparse([columns, ...rows], { escapeFormulae: FORMULA })}\r\n`;
