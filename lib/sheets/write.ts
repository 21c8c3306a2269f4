import { toCsv } from './csv.ts';
import type { Table } from './table.ts';

export type SheetFormat = 'csv' | 'xlsx' | 'json';

export async function writeSheet(table: Table, format: SheetFormat, stem: string): Promise<File> {
  const name = `${stem}.${format}`;
  if (format === 'csv') return new File([toCsv(table)], name, { type: 'text/csv' });
  if (format === 'xlsx') {
    const blob = await (await import('./xlsx.ts')).toXlsx(table);
    return new File([blob], name, { type: blob.type });
  }
  const lines = table.rows.map((row) =>
    JSON.stringify(Object.fromEntries(table.columns.map((key, x) => [key, row[x] ?? '']))),
  );
  return new File([`[\n${lines.join(',\n')}\n]\n`], name, { type: 'application/json' });
}
