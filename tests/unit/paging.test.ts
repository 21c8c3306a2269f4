import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ToolError } from '../../lib/protocol/errors.ts';
import { CHUNK_CHARACTERS, firstChunk } from '../../lib/snapshot/chunks.ts';
import { pageReply, readChunk } from '../../lib/snapshot/paging.ts';

const line = fc
  .tuple(fc.string({ unit: 'grapheme', maxLength: 8 }), fc.nat(3000))
  .map(([unit, times]) => unit.repeat(times));
const longText = fc.array(line, { maxLength: 12 }).map((lines) => lines.join('\n'));

async function readOn(first, conversation = 'a') {
  const chunks = [first.text];
  for (let { data } = first; data.has_more;) {
    const reply = await readChunk(conversation, data.snapshot_path, data.chunk_offset + data.chunk_length);
    chunks.push(reply.text);
    ({ data } = reply);
  }
  return chunks;
}

describe('paging', () => {
  test('a chunk is a well-formed start of the text, and ends a line if it can', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom('a', '\n', '🌊'), minLength: 1 }),
        fc.integer({ min: 2, max: 12 }),
        (text, length) => {
          const chunk = firstChunk(text, length);
          expect(chunk && text.startsWith(chunk) && chunk.length <= length && chunk.isWellFormed()).toBe(true);
          if (chunk !== text && text.slice(0, length).includes('\n')) expect(chunk.at(-1)).toBe('\n');
        },
      ),
    );
  });

  test('the chunks of a text and of its late rest join to the whole', () =>
    fc.assert(
      fc.asyncProperty(longText, fc.option(longText, { nil: undefined }), async (text, more) => {
        const rest = more === undefined ? undefined : { estimate: 5, capture: async () => more };
        const chunks = await readOn(pageReply({ data: {}, text }, 'a', rest));
        expect(chunks.join('')).toBe(rest ? `${text}\n${more}` : text);
        expect(Math.max(...chunks.map(({ length }) => length))).toBeLessThanOrEqual(CHUNK_CHARACTERS);
      }),
      { numRuns: 60 },
    ));

  test('a read with no offset goes on from the last, and another conversation cannot read at all', async () => {
    const { data } = pageReply({ data: {}, text: 'line\n'.repeat(5000) }, 'a');
    expect((await readChunk('a', data.snapshot_path)).data.chunk_offset).toBe(10_000);
    expect((await readChunk('a', data.snapshot_path)).data).toMatchObject({ chunk_offset: 20_000, has_more: false });
    await expect(readChunk('b', data.snapshot_path, 0)).rejects.toMatchObject({ code: 'expired' });
  });

  test('a rest that can no longer be captured is an error, not the end of the page', async () => {
    const capture = () => Promise.reject(new ToolError('expired', 'Left.', ''));
    await expect(readOn(pageReply({ data: {}, text: 'start' }, 'a', { estimate: 9, capture }))).rejects.toMatchObject({
      code: 'expired',
    });
  });
});
