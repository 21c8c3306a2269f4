import { ToolError } from '../protocol/errors.ts';

export const MOST_ROWS = 100_000;

export interface Table {
  columns: string[];
  rows: string[][];
}

/** Letter case, spaces and the marks that stand for spaces do not tell columns apart. */
export const columnKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-*:\p{Cf}]+/gu, '');

export const badFile = (message: string, fix: string): ToolError =>
  new ToolError('bad_file', message, `Nothing was done. ${fix}`);
