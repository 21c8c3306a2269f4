import { maskDeep, maskFor, maskRow } from '../policy/mask.ts';
import { db } from '../store/db.ts';
import { FORMAT, isLocalSetting, ROWS, TABLES, type Row, type TableName } from './format.ts';

const ROWS_AT_A_TIME = 200;
/** A shorter one is a stand-in for a server that needs none. */
const SHORTEST_KEY = 8;
const KEY_PARAMETER = /key|token|secret|auth|sig|password/i;

/** Some endpoints take their key in the URL. */
function withoutCredentials(text: string): string {
  const url = URL.parse(text);
  const keys = [...(url?.searchParams.keys() ?? [])].filter((name) => KEY_PARAMETER.test(name));
  if (!url || (!url.username && !url.password && keys.length === 0)) return text;
  for (const name of keys) url.searchParams.delete(name);
  return Object.assign(url, { username: '', password: '' }).href;
}

async function* pagesOf(table: TableName): AsyncGenerator<Row[]> {
  const keys = await db.table(table).toCollection().primaryKeys();
  for (let at = 0; at < keys.length; at += ROWS_AT_A_TIME) {
    const rows: (Row | undefined)[] = await db.table(table).bulkGet(keys.slice(at, at + ROWS_AT_A_TIME));
    yield rows.filter((row) => row !== undefined).filter((row) => !isLocalSetting(table, row));
  }
}

/** A key or secret that was pasted into a chat is masked there too. */
export async function writeBackup(): Promise<File> {
  const keys = (await db.settings.where('key').startsWith('local.key.').toArray()).map(({ value }) => String(value));
  const mask = maskFor(
    await db.secrets.toArray(),
    keys.filter((key) => key.length >= SHORTEST_KEY),
  );

  async function exported(table: TableName, row: Row): Promise<unknown> {
    if (table === 'standings') return ROWS.standings.parse(row);
    if (table === 'settings') return { ...row, value: maskDeep(row.value, withoutCredentials) };
    if (row.blob instanceof Blob) return { ...row, blob: new Uint8Array(await row.blob.arrayBuffer()).toBase64() };
    return maskRow(row, mask);
  }

  const line = (value: unknown) => `${JSON.stringify(value)}\n`;
  const parts = [new Blob([line({ format: FORMAT, version: db.verno, madeAt: Date.now() })])];
  let count = 0;
  for (const table of TABLES) {
    for await (const rows of pagesOf(table)) {
      const lines = [];
      for (const row of rows) lines.push(line([table, await exported(table, row)]));
      parts.push(new Blob(lines));
      count += rows.length;
    }
  }
  const name = `tabwright-backup-${new Date().toLocaleDateString('sv')}.jsonl`;
  return new File([...parts, line({ rows: count })], name, { type: 'application/jsonl' });
}
