/** The header and first rows of a sheet that an action made; none for any other file. */
export async function firstRows(file: File, count: number): Promise<string[][]> {
  if (/\.csv$/i.test(file.name)) {
    const { parseCsv } = await import('../../lib/sheets/csv.ts');
    return parseCsv(await file.slice(0, 2 ** 20).text(), ',', count + 1).filter((row) => row.some(Boolean));
  }
  if (/\.xlsx$/i.test(file.name)) {
    const { parseXlsx } = await import('../../lib/sheets/xlsx.ts');
    return (await parseXlsx(file, count + 1))[0] ?? [];
  }
  const records: unknown = /\.json$/i.test(file.name) && JSON.parse(await file.text());
  if (!Array.isArray(records)) return [];
  const columns = Object.keys(records[0] ?? {});
  return [columns, ...records.slice(0, count).map((record) => columns.map((column) => String(record?.[column] ?? '')))];
}
