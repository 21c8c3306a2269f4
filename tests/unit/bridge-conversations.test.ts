import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const endConversation = vi.hoisted(() => vi.fn());
vi.mock('../../lib/browser/sessions/index.ts', () => ({ endConversation }));

/** A new start of the worker, which keeps only session storage. */
const startWorker = () => (vi.resetModules(), import('../../lib/bridge/native/conversations.ts'));
const passMinutes = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);

beforeEach(() => {
  let stored = {};
  const session = { get: async () => stored, set: async (items) => (stored = structuredClone(items)) };
  vi.stubGlobal('chrome', { storage: { session } });
  endConversation.mockClear();
});
afterEach(() => vi.useRealTimers());

test('a conversation keeps its id through a restart of the worker', async () => {
  const id = await (await startWorker()).continueConversation('a', 'Agent');
  const { continueConversation } = await startWorker();
  expect(await continueConversation('a', 'Agent')).toBe(id);
  expect(await continueConversation('b', 'Agent')).not.toBe(id);
});

test('it ends after half an hour without a call, unless its agent is still connected', async () => {
  const { continueConversation, finishIdleConversations } = await startWorker();
  const idle = await continueConversation('idle', 'Command line');
  await continueConversation('connected', 'Agent');
  await continueConversation('busy', 'Command line');
  passMinutes(29);
  await continueConversation('busy', 'Command line');
  await finishIdleConversations(() => false);
  passMinutes(2);
  await finishIdleConversations((key) => key === 'connected');
  expect(endConversation.mock.calls).toEqual([[idle, 'Command line']]);
  expect(await continueConversation('idle', 'Command line')).not.toBe(idle);
});
