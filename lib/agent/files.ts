import type { FileAccess } from '../protocol/caller.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Image } from '../protocol/reply.ts';
import { inChat, storeFile } from '../store/chats.ts';
import { db } from '../store/db.ts';
import type { FileRef } from '../store/tables/chats.ts';
import { addEntry, atomically } from './journal.ts';

const LONGEST_SIDE = 1280;

export const isPicture = ({ type }: FileRef): boolean => /^image\/(png|jpeg|webp|gif|avif|bmp)$/.test(type);
export const isReadable = ({ name, type }: FileRef): boolean =>
  /^text\/|json$/.test(type) || /\.(csv|tsv|md|log|xlsx|pdf)$/i.test(name);

/** The files that were sent or made in a chat. A name that is taken gets a number, and keeps it. */
export async function namedFiles(chatId: string): Promise<Map<string, FileRef>> {
  const entries = await inChat(db.entries, chatId).toArray();
  const named = new Map<string, FileRef>();
  for (const entry of entries) {
    for (const file of entry.kind === 'user' ? (entry.files ?? []) : entry.kind === 'file' ? [entry.file] : []) {
      let name = file.name;
      for (let copy = 2; named.has(name); copy++) name = file.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
      named.set(name, file);
    }
  }
  return named;
}

/** Attachments in; made files out, as downloads in the chat. */
export const chatFiles = (chatId: string, signal: AbortSignal): FileAccess => ({
  async read(path) {
    const named = await namedFiles(chatId);
    const file = await db.chatFiles.get(named.get(path)?.id ?? '');
    if (file) return new File([file.blob], file.name, { type: file.type });
    const hint = named.size ? `Attached: ${[...named.keys()].join(', ')}.` : 'Ask the user to attach it.';
    throw new ToolError('file_not_allowed', `No file named ${JSON.stringify(path)} is attached to this chat.`, hint);
  },
  write: (made) =>
    atomically(async () => {
      signal.throwIfAborted();
      await addEntry(chatId, { kind: 'file', file: await storeFile(chatId, made) });
      return [...(await namedFiles(chatId)).keys()].at(-1) ?? made.name;
    }),
});

/** Small enough for any provider. One that cannot be decoded can still be uploaded, so it is only left out. */
export async function pictureOf({ id }: FileRef): Promise<Image | undefined> {
  const file = await db.chatFiles.get(id);
  const bitmap = file && (await createImageBitmap(file.blob).catch(() => undefined));
  if (!bitmap) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  return { data: new Uint8Array(await jpeg.arrayBuffer()).toBase64(), mimeType: jpeg.type };
}
