import { t } from '../i18n.ts';
import { ToolError } from '../protocol/errors.ts';
import { z } from '../protocol/zod.ts';
import { db } from '../store/db.ts';
import { FORMAT, isLocalSetting, ROWS, TABLES, type Row, type TableName } from './format.ts';

export interface Backup {
  madeAt: number;
  rows: Record<TableName, Row[]>;
}

const HEADER = z.object({ format: z.literal(FORMAT), version: z.number(), madeAt: z.number() });
const LINE = z.union([z.tuple([z.enum(TABLES), z.unknown()]), z.object({ rows: z.int() })]);
const HEADER_BYTES = 200;

const refusal = (message: string) => new ToolError('bad_file', message, t('backup.unchanged'));

async function* linesOf(file: Blob): AsyncGenerator<string> {
  let start = '';
  for await (const piece of file.stream().pipeThrough(new TextDecoderStream())) {
    const lines = piece.split('\n');
    lines[0] = start + lines[0];
    start = lines.pop() ?? '';
    yield* lines;
  }
  yield start;
}

function parsed<Schema extends z.ZodType>(schema: Schema, line: string): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function rowOf(table: TableName, value: unknown): Row | undefined {
  try {
    const row: Row = ROWS[table].parse(value);
    if (table !== 'chatFiles') return row;
    return {
      ...row,
      blob: new File([Uint8Array.fromBase64(String(row.blob))], String(row.name), { type: String(row.type) }),
    };
  } catch {
    return undefined;
  }
}

/** Checks the whole file, and changes nothing. */
export async function readBackup(file: Blob): Promise<Backup> {
  const header = parsed(HEADER, (await file.slice(0, HEADER_BYTES).text()).split('\n')[0] ?? '');
  if (!header) throw refusal(t('backup.notOne'));
  if (header.version > db.verno) throw refusal(t('backup.tooNew'));
  const rows = Object.fromEntries(TABLES.map((table) => [table, [] as Row[]])) as Backup['rows'];
  let [number, count] = [0, 0];
  for await (const text of linesOf(file)) {
    if (++number === 1 || !text.trim()) continue;
    const line = parsed(LINE, text);
    if (line && 'rows' in line && line.rows === count) return { madeAt: header.madeAt, rows };
    const [table, value] = Array.isArray(line) ? line : [];
    const row = table && rowOf(table, value);
    if (!row) throw refusal(t('backup.damaged', { line: number }));
    count++;
    if (!isLocalSetting(table, row)) rows[table].push(row);
  }
  throw refusal(t('backup.cutShort'));
}
