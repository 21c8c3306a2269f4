import mime from 'mime/lite';
import { readPdf } from '../browser/offscreen/client.ts';
import type { Caller } from '../protocol/caller.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Reply } from '../protocol/reply.ts';
import { z } from '../protocol/zod.ts';
import { parseCsv, toCsv } from '../sheets/csv.ts';
import { maskSecrets } from '../tools/gate/chat.ts';
import { parseInput } from './chat-tools.ts';

const CHUNK_LENGTH = 10_000;
const LARGEST_READ_MB = 20;
const WRITABLE = /^[^/\\]+\.(md|txt|json|csv)$/i;

export const FILE_TOOL = {
  description: 'read(name,offset) an attached file; write(name,text) a .md, .txt, .json or .csv download for the user.',
  input: z.object({
    action: z.enum(['read', 'write']),
    name: z.string(),
    text: z.string().optional(),
    offset: z.number().nonnegative().optional(),
    length: z.number().positive().optional(),
  }),
};

async function textOf(file: File, signal: AbortSignal): Promise<string> {
  if (file.size > LARGEST_READ_MB * 2 ** 20) {
    throw new ToolError('too_large', `${file.name} is over ${LARGEST_READ_MB} MB.`, 'It can still be uploaded.');
  }
  if (/\.xls[xm]$/i.test(file.name)) {
    const sheets = await (await import('../sheets/xlsx.ts')).parseXlsx(file);
    return sheets.map((sheet) => sheet.map((cells) => cells.join('\t')).join('\n')).join('\n\n');
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.pdf$/i.test(file.name)) return (await readPdf(bytes.toBase64(), signal)).join('\n\n');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ToolError('bad_file', `${file.name} is not UTF-8 text.`, 'It can still be uploaded.');
  }
}

function toFile(name: string, text: string | undefined): File {
  if (!WRITABLE.test(name) || text === undefined) {
    throw new ToolError(
      'invalid_input',
      'write needs text, and a name that ends in .md, .txt, .json or .csv.',
      'Leave out any folder.',
    );
  }
  const type = mime.getType(name) ?? '';
  if (type !== 'text/csv') return new File([text], name, { type });
  // Written again, so that no cell that came from a page is a formula.
  const [columns = [], ...rows] = parseCsv(text.trim(), ',');
  return new File([toCsv({ columns, rows })], name, { type });
}

export async function useFile(input: object, { files, conversationId, signal }: Caller): Promise<Reply> {
  const { action, name, text, offset = 0, length = CHUNK_LENGTH } = parseInput(FILE_TOOL.input, input);
  if (action === 'write')
    return { data: { path: await files.write(toFile(name, await maskSecrets(conversationId, text))) } };
  const whole = await maskSecrets(conversationId, await textOf(await files.read(name), signal));
  const chunk = whole.slice(offset, offset + Math.min(length, CHUNK_LENGTH));
  const end = offset + chunk.length;
  return {
    data: { total_chars: whole.length, ...(end < whole.length && { next_offset: end }) },
    text: chunk.toWellFormed(),
  };
}
