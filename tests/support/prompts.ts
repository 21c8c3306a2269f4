import { setTimeout as sleep } from 'node:timers/promises';

/** Runs in an extension page. It waits a little for one, since looking in from outside costs far more. */
async function openPrompts() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await done(indexedDB.open('tabwright'));
  const changes = new BroadcastChannel('x-storagemutated-1');
  const asked = new Promise((resolve) => {
    changes.onmessage = ({ data }) => 'idb://tabwright/prompts/' in data && resolve();
    setTimeout(resolve, 300);
  });
  const read = () => done(db.transaction('prompts').objectStore('prompts').getAll());
  const now = await read();
  const prompts = now.length > 0 ? now : await asked.then(read);
  changes.close();
  db.close();
  return prompts;
}

const sendAnswer = (data) => chrome.runtime.sendMessage({ id: 0, type: 'answerPrompt', data, timestamp: Date.now() });

/** Runs a function in the side panel of an `app`, or in the approval window of a `startMcp()` browser if it is open. */
async function inView(browser, fn, arg) {
  if (browser.context) {
    const view = browser.context.pages().find((page) => /\/(sidepanel|approval)\.html/.test(page.url()));
    return view ? view.evaluate(fn, arg) : sleep(100);
  }
  const isOpen = (await browser.targets()).some(({ url }) => url.includes('/approval.html'));
  return isOpen ? Promise.race([browser.evaluateIn('/approval.html', fn, arg), sleep(2000)]) : sleep(100);
}

/** Allows only what every conversation is asked. */
export const onlyConsent = ({ kind }) => ['notice', 'pair', 'consent'].includes(kind);

/**
 * Plays the user of an `app` or of a `startMcp({ args: ['--ask'] })` browser until `stop()`, sending what a card's
 * buttons send. `user.decide(question, prompt)` may be replaced at any time, and gives a boolean, an `Answer`, or
 * undefined to leave the prompt open. `user.asked` lists the prompts answered.
 */
export function answerPrompts(browser, decide = () => true) {
  let isOver = false;
  const user = { decide, asked: [], stop: () => void (isOver = true) };
  async function answerOpenOnes() {
    for (const prompt of (await inView(browser, openPrompts)) ?? []) {
      if (isOver) return;
      const known = user.asked.find(({ id }) => id === prompt.id);
      const decision = known?.answer ?? (await user.decide(prompt.question, prompt));
      if (decision === undefined) continue;
      const answer = typeof decision === 'boolean' ? { allow: decision } : decision;
      if (!known) user.asked.push({ ...prompt, answer });
      await inView(browser, sendAnswer, { id: prompt.id, answer });
    }
  }
  void (async () => {
    // Views open, reload and close under us.
    while (!isOver)
      await answerOpenOnes()
        .catch(() => {})
        .then(() => sleep(10));
  })();
  return user;
}
