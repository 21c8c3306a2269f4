import type { Collection, Table } from 'dexie';
import { ToolError } from '../protocol/errors.ts';
import { db } from './db.ts';
import { defineSetting } from './setting.ts';
import type { Entry, FileRef, UserMessage } from './tables/chats.ts';

export const LARGEST_FILE_MB = 100;

/** A chat's rows, in order. */
export const inChat = <Row>(table: Table<Row, [string, number]>, chatId: string): Collection<Row, [string, number]> =>
  table.where('[chatId+seq]').between([chatId, 0], [chatId, Infinity]);

/** The last `count` entries, oldest first. Its cost does not grow with the chat. Works inside `liveQuery`. */
export async function latestEntries(chatId: string, count: number): Promise<Entry[]> {
  return (await inChat(db.entries, chatId).reverse().limit(count).toArray()).reverse();
}

export async function storeFile(chatId: string, file: File): Promise<FileRef> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) {
    throw new ToolError('too_large', `${file.name} is over ${LARGEST_FILE_MB} MB.`, 'Use a smaller file.');
  }
  const ref = { id: crypto.randomUUID(), name: file.name, type: file.type, size: file.size };
  await db.chatFiles.add({ ...ref, chatId, blob: file });
  return ref;
}

/** What a right-click left for the panel of that window, which moves it into its composer and sets this to `null`. */
export const handoff = defineSetting<
  ({ windowId: number; at: number } & Pick<UserMessage, 'tab' | 'selection' | 'link'>) | null
>('local.handoff', null);
