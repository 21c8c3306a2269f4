import { expect, test as base, vi } from 'vitest';
import { ToolError } from '../../../lib/protocol/errors.ts';
import { failure } from '../../../lib/protocol/reply.ts';
import { startProvider } from '../../support/provider.ts';

vi.mock('../../../lib/browser/sessions/index.ts', () => ({ endConversation: async () => {} }));
vi.mock('../../../lib/agent/kept-sessions.ts', () => ({ keptSessionsFor: async () => [] }));

export const fails = (code) => failure(new ToolError(code, 'It failed.', ''));
export const never = () => new Promise(() => {});

/**
 * The loop with a scripted model and a scripted executor: `agent.browser(input, caller)` gives each reply, and
 * `agent.sent` lists the calls. Real pages are in tests/e2e.
 */
async function startAgent() {
  const provider = await startProvider();
  const chatId = crypto.randomUUID();
  let session = {};
  vi.stubGlobal('chrome', {
    alarms: { create() {}, clear() {} },
    storage: {
      session: { remove() {}, get: async () => session, set: async (values) => Object.assign(session, values) },
    },
  });
  const agent = {
    chatId,
    provider,
    sent: [],
    browser: () => undefined,
    /** New modules on the same database. The old ones must be stuck in a call that never returns. */
    async startWorker({ newBrowser = false } = {}) {
      if (newBrowser) session = {};
      vi.resetModules();
      vi.doMock('../../../lib/tools/execute.ts', () => ({
        async execute(_, input, caller) {
          agent.sent.push(input);
          return (await agent.browser(input, caller)) ?? { data: { call: agent.sent.length } };
        },
      }));
      Object.assign(
        agent,
        await import('../../../lib/agent/runs.ts'),
        await import('../../../lib/store/db.ts'),
        await import('../../../lib/store/chats.ts'),
        await import('../../../lib/models/settings.ts'),
      );
      await agent.resumeRuns();
    },
    until: (check) => vi.waitUntil(check, { timeout: 25_000, interval: 5 }),
    run: () => agent.db.runs.get(chatId),
    /** Resolves to the last entry once the run is over. */
    async ended() {
      await agent.until(async () => (await agent.run()).status !== 'running');
      return (await agent.entries()).at(-1);
    },
    entries: async (kind) =>
      (await agent.latestEntries(chatId, 10_000)).filter((entry) => !kind || entry.kind === kind),
    async say(text, rest = {}) {
      await agent.sendMessage(chatId, { text, ...rest });
      return agent.ended();
    },
    async goOn() {
      await agent.continueRun(chatId);
      return agent.ended();
    },
    /** The model's replies, in the order of the requests, whatever became of the transcript. */
    script(...replies) {
      provider.script = (request, response) => {
        const reply = replies.shift() ?? 'Done.';
        return typeof reply === 'function' ? reply(request, response) : reply;
      };
    },
    get request() {
      return provider.requests.at(-1);
    },
  };
  await agent.startWorker();
  await agent.db.settings.clear();
  await agent.chatModel.set(provider.choice);
  return agent;
}

export const test = base.extend({
  agent: async ({}, use) => {
    const agent = await startAgent();
    await use(agent);
    await agent.deleteChat(agent.chatId);
    agent.provider.close();
    expect(agent.provider.errors).toEqual([]);
  },
});
