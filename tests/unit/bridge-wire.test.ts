import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, frameReader } from '../../host/relay/framing.ts';
import { lineReader, pieces } from '../../lib/protocol/bridge-lines.ts';
import { Peer } from '../../lib/protocol/bridge-peer.ts';
import { versionMismatch } from '../../lib/protocol/bridge.ts';
import { ToolError } from '../../lib/protocol/errors.ts';

const anyText = fc.string({ unit: 'binary' });

test('native messages survive being cut anywhere', () => {
  fc.assert(
    fc.property(fc.array(anyText), fc.integer({ min: 1, max: 40 }), (texts, size) => {
      const bytes = Buffer.concat(texts.map((text) => encodeFrame({ text })));
      const received = [];
      const read = frameReader(({ text }) => received.push(text));
      for (let start = 0; start < bytes.length; start += size) read(bytes.subarray(start, start + size));
      expect(received).toEqual(texts);
    }),
  );
});

test('lines survive being sent in pieces that are each encoded alone', () => {
  fc.assert(
    fc.property(fc.array(anyText), fc.integer({ min: 2, max: 20 }), (texts, size) => {
      const received = [];
      const read = lineReader('\n', Infinity, (line) => received.push(JSON.parse(line)));
      for (const piece of pieces(texts.map((text) => `${JSON.stringify(text)}\n`).join(''), size)) {
        expect(piece.length).toBeLessThanOrEqual(size);
        read(Buffer.from(piece).toString());
      }
      expect(received).toEqual(texts);
    }),
  );
});

test('a line that never ends is refused', () => {
  const read = lineReader('\n', 10, () => {});
  read('0123456789');
  expect(() => read('x')).toThrow('longer than 10');
});

function joinedPeers(served) {
  const asking = new Peer((text) => serving.receive(text), {});
  const serving = new Peer((text) => asking.receive(text), served);
  return asking;
}

test('an error keeps its code and hint across the bridge', async () => {
  const peer = joinedPeers({ fail: () => Promise.reject(new ToolError('too_large', 'Cause.', 'Fix.')) });
  await expect(peer.request('fail', {})).rejects.toMatchObject({ code: 'too_large', message: 'Cause.', hint: 'Fix.' });
});

test('closing fails the requests in flight and later ones', async () => {
  const peer = joinedPeers({ hang: () => new Promise(() => {}) });
  const inFlight = peer.request('hang', {});
  peer.close(new ToolError('in_doubt', 'Gone.', ''));
  await expect(inFlight).rejects.toMatchObject({ code: 'in_doubt' });
  await expect(peer.request('hang', {})).rejects.toMatchObject({ code: 'in_doubt' });
});

test('a version mismatch says which side to update', () => {
  const [older, newer] = [1, 2].map((protocol) => ({ protocol, version: `${protocol}.0.0` }));
  expect(versionMismatch(older, newer).hint).toContain('Update the tabwright package');
  expect(versionMismatch(newer, older).hint).toContain('Update the extension');
  expect(versionMismatch(older, { protocol: 1, version: '1.5.0' })).toBeUndefined();
});
