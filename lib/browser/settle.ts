import { unlessPageChanges, type Frame } from '../cdp/frame.ts';
import { findListeners } from '../cdp/listeners.ts';
import type { Page } from './page.ts';

/** How long an action's requests and timers are waited for, and the longest timer that counts as its doing. */
const AFTER_ACTION = { totalMs: 5000, longestTimerMs: 1000 };
/** A new page sets many timers that have nothing to do with its content. */
const AFTER_LOAD = { totalMs: 2000, longestTimerMs: 30 };
/** For a page that shows nothing yet. */
const WHILE_EMPTY = { totalMs: 8000, longestTimerMs: 1000 };
/** A page that is still empty, with nothing under way, gets this long for what we cannot see, such as a socket. */
const EMPTY_GRACE_MS = 400;
const MOST_REDIRECTS = 10;

/** Returns what was still under way when the waiting ended, if anything. */
async function quieten(
  page: Page,
  frames: Frame[],
  { totalMs, longestTimerMs }: typeof AFTER_ACTION,
): Promise<string | undefined> {
  const { traffic, navigation } = page;
  const { documents } = navigation;
  const isLeaving = () =>
    navigation.documents !== documents || (navigation.stage !== 'loading' && navigation.patience > 0);
  const deadline = Date.now() + totalMs;
  for (;;) {
    if (!(await traffic.finish(deadline, isLeaving))) return 'a request';
    if (isLeaving()) return undefined;
    const { started } = traffic;
    const patience = { longestTimerMs, totalMs: Math.max(50, deadline - Date.now()) };
    const isMoreDue = await Promise.all(frames.map((frame) => unlessPageChanges(frame.call('quiet', patience), false)));
    if (traffic.started === started) return isMoreDue.includes(true) ? 'a timer' : undefined;
    if (Date.now() > deadline) return 'a request';
  }
}

async function settleNewDocument(page: Page): Promise<string | undefined> {
  const { main, navigation } = page;
  // Listeners are found while the page draws its first frames, which spares the snapshot a second walk.
  const [, pending] = await Promise.all([
    main.call('watchStart'),
    quieten(page, [main], AFTER_LOAD),
    findListeners(page.frames, main),
  ]);
  const { documents } = navigation;
  for (const end = Date.now() + EMPTY_GRACE_MS; Date.now() < end && navigation.documents === documents;) {
    if (navigation.stage !== 'done' || !(await main.call('looksUnready'))) break;
    await quieten(page, [main], WHILE_EMPTY);
  }
  main.call('stopWatching').catch(() => {});
  return pending === 'a request' ? pending : undefined;
}

/**
 * Waits for what an action has started: navigation, requests, timers and transitions, but no fixed time.
 * `documents` is the tab's count from before the action. Returns what it gave up waiting for, if anything.
 */
export async function settle(page: Page, frames: Frame[], documents: number): Promise<string | undefined> {
  const { navigation } = page;
  page.traffic.inputDone();
  for (let hop = 0; hop < MOST_REDIRECTS; hop++) {
    await navigation.finish();
    if (navigation.stage === 'fetching') return 'the next page, which has not answered';
    const shown = navigation.documents;
    const work = shown === documents ? quieten(page, frames, AFTER_ACTION) : settleNewDocument(page);
    const pending = await unlessPageChanges(work, undefined);
    const isLeaving = navigation.documents !== shown || (navigation.stage !== 'loading' && navigation.patience > 0);
    if (!isLeaving) return navigation.stage === 'parsing' ? 'the rest of the page' : pending;
  }
  return 'more redirects';
}
