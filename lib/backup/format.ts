import { z } from '../protocol/zod.ts';

/**
 * A backup is JSON Lines, so that neither side holds it as one string: a header, a `[table, row]` for each row, and
 * a count, which shows that the file is whole.
 */
export const FORMAT = 'tabwright-backup';

const inChat = z.looseObject({ chatId: z.string(), seq: z.int() });
const sites = z.array(z.string());

/** The tables that are backed up, with what a row needs to be found and listed. Saved secrets are not among them. */
export const ROWS = {
  settings: z.object({ key: z.string(), value: z.unknown() }),
  chats: z.looseObject({ id: z.string(), title: z.string(), updatedAt: z.number() }),
  entries: inChat.extend({ kind: z.string(), at: z.number() }),
  stepResults: inChat,
  turns: inChat.extend({ message: z.looseObject({ role: z.string() }) }),
  runs: z.looseObject({ chatId: z.string(), status: z.string() }),
  chatFiles: z.looseObject({
    id: z.string(),
    chatId: z.string(),
    name: z.string(),
    type: z.string(),
    blob: z.string(),
  }),
  /** What a chat has read goes with it. What it was allowed does not. */
  standings: z.object({ id: z.string(), sources: sites, mentioned: sites, filled: sites }),
  siteNotes: z.looseObject({ site: z.string(), text: z.string() }),
  workflows: z.looseObject({ name: z.string(), steps: z.array(z.unknown()) }),
  schedules: z.looseObject({ id: z.string() }),
};

export type TableName = keyof typeof ROWS;
export type Row = Record<string, unknown>;
export const TABLES = Object.keys(ROWS) as TableName[];

/** API keys, pairings and whatever else belongs to one profile. */
export const isLocalSetting = (table: TableName, { key }: Row): boolean =>
  table === 'settings' && String(key).startsWith('local.');
