import { hasCode, ToolError } from '../protocol/errors.ts';
import type { Reply } from '../protocol/reply.ts';
import { CHUNK_CHARACTERS, firstChunk } from './chunks.ts';
import type { Rest } from './snapshot.ts';
import { loadText, saveText } from './text-store.ts';

interface Recent {
  conversationId: string;
  /** Where a read with no offset goes on. */
  nextOffset: number;
  /** Stores the text, with its rest if `whole`. Does each thing once, however often it is called. */
  store(whole: boolean): Promise<void>;
}

const LONGEST_TEXT = 20_000_000;
const MOST_RECENT = 12;
/** Storing, and walking the rest of a page, wait for a lull, so that they never delay the next call. */
const LULL_MS = 700;
/** Walking a longer one would freeze the user's page for a second or more, so it waits until it is asked for. */
const LONGEST_UNASKED_REST = 150_000;

const recent = new Map<string, Recent>();
let lull: ReturnType<typeof setTimeout> | undefined;
let afterLull: (() => void) | undefined;

/** Called as a call starts. Returns what to call as it ends. */
export function postponeStoring(): () => void {
  clearTimeout(lull);
  return () => {
    clearTimeout(lull);
    if (afterLull) lull = setTimeout(afterLull, LULL_MS);
  };
}

function remember(conversationId: string, text: string, nextOffset: number, rest: Rest | undefined): string {
  const path = `s${crypto.getRandomValues(new Uint32Array(1)).toString().slice(-6)}`;
  let start: Promise<void> | undefined;
  let all: Promise<void> | undefined;
  const storeStart = () =>
    (start ??= saveText({ path, conversationId, complete: !rest }, text).then(
      () => void (rest ? undefined : (text = '')),
    ));
  const storeAll = async ({ capture }: Rest) => {
    const more = await capture();
    await start;
    await (start = saveText({ path, conversationId, complete: true }, text + more));
  };
  const store = (whole: boolean) => {
    if (!whole || !rest) return storeStart();
    return (all ??= storeAll(rest).catch((error: unknown) => {
      all = undefined;
      throw error;
    }));
  };
  recent.set(path, { conversationId, nextOffset, store });
  for (const [old, entry] of [...recent].slice(0, -MOST_RECENT)) {
    recent.delete(old);
    void entry.store(false);
  }
  afterLull = () => {
    afterLull = undefined;
    for (const entry of recent.values()) void entry.store(false);
    if ((rest?.estimate ?? 0) <= LONGEST_UNASKED_REST) store(true).catch(() => {});
  };
  return path;
}

function chunkFields(path: string, offset: number, chunk: string, total: number) {
  const has_more = offset + chunk.length < total;
  return { snapshot_path: path, total_chars: total, chunk_offset: offset, chunk_length: chunk.length, has_more };
}

/** Cuts a long reply down to its first chunk, and keeps the whole for `readChunk`. */
export function pageReply(reply: Reply, conversationId: string, rest?: Rest): Reply {
  const text = (reply.text ?? '') + (rest ? '\n' : '');
  if (!rest && text.length <= CHUNK_CHARACTERS) return reply;
  if (text.length > LONGEST_TEXT) {
    throw new ToolError('too_large', `The result has over ${LONGEST_TEXT} characters.`, 'Ask for a smaller part.');
  }
  const chunk = firstChunk(text);
  const path = remember(conversationId, text, chunk.length, rest);
  const fields = chunkFields(path, 0, chunk, text.length + (rest ? Math.max(1, rest.estimate) : 0));
  const _hint = reply.data._hint ?? 'For more: find, or snapshot_read.';
  return { ...reply, text: chunk, data: { ...reply.data, ...fields, _hint } };
}

export async function readChunk(
  conversationId: string,
  path: string,
  from?: number,
  length = CHUNK_CHARACTERS,
): Promise<Reply> {
  const known = recent.get(path)?.conversationId === conversationId ? recent.get(path) : undefined;
  const offset = from ?? known?.nextOffset ?? 0;
  await known?.store(true).catch((error: unknown) => {
    if (hasCode(error, 'too_large', 'dialog_open', 'page_unresponsive')) throw error;
    return known.store(false);
  });
  // One character more shows whether the chunk ends the text.
  const stored = await loadText(conversationId, path, offset, length + 1);
  if (!stored.complete && offset >= stored.length) {
    throw new ToolError('expired', 'The tab left that page before the rest of it was read.', 'Take a new snapshot.');
  }
  if (offset > stored.length)
    throw new ToolError('invalid_input', `The text has only ${stored.length} characters.`, 'Give a smaller offset.');
  const chunk = firstChunk(stored.text, length);
  if (known) known.nextOffset = offset + chunk.length;
  return { text: chunk, data: chunkFields(path, offset, chunk, stored.length + (stored.complete ? 0 : 1)) };
}
