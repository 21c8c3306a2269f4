import { expect } from '@playwright/test';
import { EXTENSION_ID } from '../../lib/protocol/identity.ts';
import { startMcp } from './mcp.ts';
import { useTable } from './panel.ts';
import { answerPrompts } from './prompts.ts';
import { startProvider } from './provider.ts';

/** A page of the extension that runs no code of its own. */
const DESK = `chrome-extension://${EXTENSION_ID}/manifest.json?desk`;

/**
 * The panel's agent with no panel and no Playwright, which would keep its worker alive. It has all of `startMcp`,
 * and sends the panel's messages from a page in the background. `agent.user` allows every prompt.
 */
export async function startAgent(options) {
  const [browser, provider] = await Promise.all([startMcp(options), startProvider()]);
  await browser.cdp('Target.createTarget', { url: DESK, background: true });
  const atDesk = (fn, arg) => browser.evaluateIn(DESK, fn, arg);
  await expect.poll(() => atDesk(() => Boolean(globalThis.chrome?.runtime)).catch(() => false)).toBe(true);
  const user = answerPrompts(browser);
  const agent = {
    ...browser,
    provider,
    atDesk,
    user,
    async ask(type, data) {
      const { res, err } = await atDesk((message) => chrome.runtime.sendMessage(message), { type, data, timestamp: 0 });
      if (err) throw new Error(err.message);
      return res;
    },
    rows: (table) => atDesk(useTable, { table }),
    set: (key, value) => atDesk(useTable, { table: 'settings', put: [{ key, value }] }),
    entries: async (chatId) => (await agent.rows('entries')).filter((entry) => entry.chatId === chatId),
    isRunning: async (chatId) =>
      (await agent.rows('runs')).some((run) => run.chatId === chatId && run.status === 'running'),
    send: (chatId, text, rest) => agent.ask('sendChat', { chatId, message: { text, ...rest } }),
    /** Resolves to the chat's entries once its run is over. */
    async ended(chatId) {
      await expect.poll(() => agent.isRunning(chatId), { timeout: 300_000, intervals: [50, 100, 250] }).toBe(false);
      return agent.entries(chatId);
    },
    async say(text, rest, chatId = crypto.randomUUID()) {
      await agent.send(chatId, text, rest);
      return agent.ended(chatId);
    },
    /** Kills the worker and wakes another. Resolves to how long that one took to answer, in milliseconds. */
    async restartWorker() {
      await atDesk(() => {
        const port = chrome.runtime.connect();
        globalThis.gone = new Promise((resolve) =>
          port.onDisconnect.addListener(() => resolve(chrome.runtime.lastError)),
        );
      });
      await browser.killWorker();
      return atDesk(async () => {
        await globalThis.gone;
        await new Promise((resolve) => setTimeout(resolve, 50));
        for (;;) {
          const start = performance.now();
          const answer = await chrome.runtime.sendMessage({ type: 'stopChat', data: '', timestamp: 0 }).catch(() => {});
          if (answer) return performance.now() - start;
        }
      });
    },
    async close() {
      await user.stop();
      await browser.close();
      provider.close();
    },
  };
  await agent.set('chatModel', provider.choice);
  return agent;
}
