import { freshStanding } from '../policy/rules.ts';
import { db } from '../store/db.ts';
import { blockedSites } from '../store/safety.ts';
import { TABLES, type Row, type TableName } from './format.ts';
import type { Backup } from './read.ts';

export interface Restored {
  added: Record<'chats' | 'workflows' | 'siteNotes', number>;
  /** How many were here already, and so were left as they are. */
  kept: number;
  /** Chats that were at work when the backup was made. Stop them, so that their last step is not sent again. */
  running: string[];
}

async function addMissing(name: TableName, rows: Row[]): Promise<Row[]> {
  const table = db.table(name);
  const present = new Set(await table.toCollection().primaryKeys());
  const missing = rows.filter((row) => !present.has(row[String(table.schema.primKey.keyPath)] as string));
  await table.bulkPut(missing);
  return missing;
}

async function replaceSettings(rows: Row[]): Promise<void> {
  const blocked = await blockedSites.get();
  await db.table('settings').bulkPut(rows);
  await blockedSites.set([...new Set([...blocked, ...(await blockedSites.get())])]);
}

/** Adds what is missing, all or nothing. No chat, workflow or note that is here is changed. */
export const restoreBackup = ({ rows }: Backup, withSettings: boolean): Promise<Restored> =>
  db.transaction('rw', TABLES, async () => {
    const chats = new Set((await addMissing('chats', rows.chats)).map(({ id }) => id));
    const ofNewChats = (table: TableName) => rows[table].filter(({ chatId, id }) => chats.has(chatId ?? id));
    for (const table of ['entries', 'stepResults', 'turns', 'chatFiles'] as const)
      await db.table(table).bulkPut(ofNewChats(table));
    await db.table('runs').bulkPut(ofNewChats('runs').map((run) => ({ ...run, tabId: undefined })));
    await db.standings.bulkPut(ofNewChats('standings').map((row) => ({ ...freshStanding(String(row.id)), ...row })));
    const workflows = (await addMissing('workflows', rows.workflows)).length;
    const siteNotes = (await addMissing('siteNotes', rows.siteNotes)).length;
    // The browser that the backup came from may still be running them.
    await addMissing(
      'schedules',
      rows.schedules.map((schedule) => ({ ...schedule, nextAt: undefined })),
    );
    if (withSettings) await replaceSettings(rows.settings);
    return {
      added: { chats: chats.size, workflows, siteNotes },
      kept: rows.chats.length + rows.workflows.length + rows.siteNotes.length - chats.size - workflows - siteNotes,
      running: ofNewChats('runs').flatMap(({ chatId, status }) => (status === 'running' ? [String(chatId)] : [])),
    };
  });
