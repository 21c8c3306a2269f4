import { db } from '../../lib/store/db.ts';
import type { Entry } from '../../lib/store/tables/chats.ts';

const BATCH = 2000;
const LEAD = 16;
const EXCERPT = 120;
const MARKUP = /[*`|]|#+ |-{3,}/g;

const wordsOf = (query: string) => query.toLowerCase().split(/\s+/).filter(Boolean);

export const hasWords = (text: string, query: string): boolean =>
  wordsOf(query).every((word) => text.toLowerCase().includes(word));

function excerptOf(text: string, word: string): string {
  const start = Math.max(0, text.toLowerCase().indexOf(word) - LEAD);
  return (
    (start ? '…' : '') +
    text
      .slice(start, start + EXCERPT)
      .replace(MARKUP, '')
      .toWellFormed()
  );
}

/** By chat, an excerpt of its first message that holds all the query's words. */
export async function searchMessages(query: string, signal: AbortSignal): Promise<Map<string, string>> {
  const excerpts = new Map<string, string>();
  const [firstWord] = wordsOf(query);
  let after: [string, number] | undefined = ['', 0];
  // Batches are faster than a cursor, and hold little in memory.
  while (firstWord && after && !signal.aborted) {
    const batch: Entry[] = await db.entries.where('[chatId+seq]').above(after).limit(BATCH).toArray();
    for (const entry of batch) {
      if (!('text' in entry) || excerpts.has(entry.chatId) || !hasWords(entry.text, query)) continue;
      excerpts.set(entry.chatId, excerptOf(entry.text, firstWord));
    }
    const last = batch[BATCH - 1];
    after = last && [last.chatId, last.seq];
  }
  return excerpts;
}
