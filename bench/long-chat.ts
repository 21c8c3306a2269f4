// How long a long chat takes to open in the real side panel, and the history to search. Needs `npm run build`.
import { launchBrowser } from '../tests/support/panel.ts';
import { isQuick, median, repeat } from './support/timing.ts';

const SIZES = isQuick ? [1000] : [100, 1000, 10_000];
const RUNS = isQuick ? 3 : 9;

const ANSWER = (n) =>
  `## Order ${n}\n\nIt is **placed**: see [the order](https://shop.test/${n}).\n\n| Item | Price |\n|---|--:|\n| Beans | 18.00 |\n| Filters | 4.50 |\n\n- Ships on Monday\n- Paid by invoice`;

/** Messages of the user and the agent in turn, with three steps before each answer. */
function conversation(chatId, messages) {
  const step = { kind: 'step', tool: 'browser_page', action: 'click', input: { name: 'Next' }, status: 'ok' };
  return Array.from({ length: messages / 2 }, (_, n) => [
    { kind: 'user', text: `Place order ${n} and tell me what it cost.` },
    ...[step, step, step],
    { kind: 'text', text: n === messages / 2 - 1 ? `The end of ${chatId}.` : ANSWER(n) },
  ])
    .flat()
    .map((entry, seq) => ({ ...entry, chatId, seq, at: 0 }));
}

/** Runs in the panel from its start: `painted(text)` resolves to the time of the first frame that shows the text. */
function installClock() {
  globalThis.painted = (text) =>
    new Promise((resolve) => {
      const look = () =>
        document.body?.textContent.includes(text)
          ? setTimeout(() => resolve(performance.now()))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  globalThis.chatPainted = globalThis.painted('The end of');
}

const typical = async (measure) => Math.round(median(await repeat(RUNS, measure)));

const app = await launchBrowser();
try {
  const panel = await app.openPanel();
  await panel.addInitScript(installClock);
  const showHistory = () => panel.getByRole('button', { name: 'History' }).click();
  const rows = [];
  for (const messages of SIZES) {
    const id = `chat-${messages}`;
    await app.clear('entries');
    await app.put('chats', { id, title: id, createdAt: 0, updatedAt: messages, source: 'panel' });
    await app.put('entries', ...conversation(id, messages));
    await panel.evaluate((id) => localStorage.setItem('chat', id), id);

    const withPanel = await typical(async () => {
      await panel.reload();
      return panel.evaluate(() => globalThis.chatPainted);
    });
    const fromHistory = await typical(async () => {
      await showHistory();
      return panel.getByRole('button', { name: id, exact: true }).evaluate(async (button) => {
        const start = performance.now();
        button.click();
        return (await globalThis.painted('The end of')) - start;
      });
    });
    const search = await typical(async () => {
      await showHistory();
      const ms = await panel.getByRole('searchbox').evaluate(async (input) => {
        const start = performance.now();
        input.value = 'the end';
        input.dispatchEvent(new Event('input', { bubbles: true }));
        return (await globalThis.painted('The end of')) - start;
      });
      await panel.getByRole('button', { name: 'Back to the chat' }).click();
      return ms;
    });
    rows.push({ messages, 'open from history, ms': fromHistory, 'panel start, ms': withPanel, 'search, ms': search });
  }
  console.log(`Median of ${RUNS}, until the chat's last message is painted. The target is 300 ms at 1,000 messages.`);
  console.table(rows);
} finally {
  await app.close();
}
