import { ToolError } from '../protocol/errors.ts';
import { db } from '../store/db.ts';
import type { StoredText } from '../store/tables/texts.ts';

const BLOCK_CHARACTERS = 50_000;
/** Stored texts expire, oldest first, past any of these. */
const KEPT = { texts: 200, characters: 50_000_000, ms: 6 * 3_600_000 };
const PRUNE_EVERY = 20;

let writes = 0;

const blocksOf = (path: string, first = 0, last = Infinity) =>
  db.textBlocks.where('[path+index]').between([path, first], [path, last], true, true);

async function prune(): Promise<void> {
  let characters = 0;
  const newestFirst = await db.texts.orderBy('createdAt').reverse().toArray();
  const expired = newestFirst.filter(({ length, createdAt }, index) => {
    characters += length;
    return index > 0 && (index >= KEPT.texts || characters > KEPT.characters || Date.now() - createdAt > KEPT.ms);
  });
  await db.texts.bulkDelete(expired.map(({ path }) => path));
  await Promise.all(expired.map(({ path }) => blocksOf(path).delete()));
}

export function saveText(
  record: Pick<StoredText, 'path' | 'conversationId' | 'complete'>,
  text: string,
): Promise<void> {
  const blocks = Array.from({ length: Math.ceil(text.length / BLOCK_CHARACTERS) }, (_, index) => ({
    path: record.path,
    index,
    text: text.slice(index * BLOCK_CHARACTERS, (index + 1) * BLOCK_CHARACTERS),
  }));
  return db.transaction('rw', db.texts, db.textBlocks, async () => {
    await Promise.all([
      db.texts.put({ ...record, length: text.length, createdAt: Date.now() }),
      db.textBlocks.bulkPut(blocks),
    ]);
    if (writes++ % PRUNE_EVERY === 0 || text.length > KEPT.characters / PRUNE_EVERY) await prune();
  });
}

/** Up to `length` characters from `offset`. One conversation cannot read another's texts. */
export async function loadText(
  conversationId: string,
  path: string,
  offset: number,
  length: number,
): Promise<StoredText & { text: string }> {
  const first = Math.floor(offset / BLOCK_CHARACTERS);
  const [record, blocks] = await db.transaction('r', db.texts, db.textBlocks, () =>
    Promise.all([
      db.texts.get(path),
      blocksOf(path, first, Math.floor((offset + length) / BLOCK_CHARACTERS)).toArray(),
    ]),
  );
  if (record?.conversationId !== conversationId) {
    throw new ToolError(
      'expired',
      `There is no stored text "${path.slice(0, 40)}".`,
      'Use the snapshot_path of a recent reply, or take a new snapshot.',
    );
  }
  const start = offset - first * BLOCK_CHARACTERS;
  return {
    ...record,
    text: blocks
      .map(({ text }) => text)
      .join('')
      .slice(start, start + length),
  };
}
