import { attach, detach } from '../cdp/attachments.ts';
import { ToolError } from '../protocol/errors.ts';
import { within } from '../protocol/waiting.ts';
import { RefBook } from '../snapshot/refs.ts';
import { Page } from './page.ts';

/** After this long with no call, a tab stops drawing frames for us. A model's turn is usually shorter. */
const REST_MS = 10_000;
/** And after this long the debugger lets go. */
const IDLE_MS = 60_000;

const pages = new Map<number, Promise<Page>>();
const idleTimers = new WeakMap<Page, ReturnType<typeof setTimeout>>();
const openListeners: ((page: Page) => Promise<void> | void)[] = [];
const takeBackListeners: ((tabId: number) => void)[] = [];

/** The listener is awaited for each tab that the debugger attaches to, before any action uses it. */
export const onPageOpened = (listener: (typeof openListeners)[number]): void => void openListeners.push(listener);

/** The user has pressed Cancel on Chrome's debugging bar. */
export const onControlTakenBack = (listener: (tabId: number) => void): void => void takeBackListeners.push(listener);

async function open(tabId: number, forget: () => void): Promise<Page> {
  const page = new Page(tabId, await RefBook.of(tabId));
  await attach(page.cdp, ({ code }) => {
    forget();
    clearTimeout(idleTimers.get(page));
    page.wakefulness.rest();
    if (code === 'tab_closed') void RefBook.forget(tabId);
    if (code === 'cancelled') for (const listener of takeBackListeners) listener(tabId);
  });
  // A tab that is already loading, such as a pop-up, has sent the events that would have said so.
  const { status, pendingUrl } = await chrome.tabs.get(tabId);
  if (status === 'loading' && page.navigation.stage === 'done')
    page.navigation.enter(pendingUrl ? 'fetching' : 'loading');
  for (const listener of openListeners) await listener(page);
  return page;
}

/** The tab with the debugger attached. */
export function pageOf(tabId: number): Promise<Page> {
  const known = pages.get(tabId);
  if (known) return known;
  const forget = () => void (pages.get(tabId) === opening && pages.delete(tabId));
  const opening: Promise<Page> = open(tabId, forget).catch((error: unknown) => {
    forget();
    throw ToolError.from(error);
  });
  pages.set(tabId, opening);
  return opening;
}

/** Detaches the debugger, if it is attached, and leaves the tab as it is. */
export async function releasePage(tabId: number): Promise<void> {
  const page = await pages.get(tabId)?.catch(() => undefined);
  if (!page) return;
  if (page.main.ourWorld) await within(100, page.main.call('hideMark'), () => {}).catch(() => {});
  await detach(page.cdp);
}

/** Starts the countdown to rest and to release, as a call ends. */
export function noteIdle(page: Page): void {
  const after = (ms: number, then: () => void) => {
    clearTimeout(idleTimers.get(page));
    idleTimers.set(
      page,
      setTimeout(() => page.isHeld || then(), ms),
    );
  };
  const release = () => {
    // Once detached, we could neither see nor answer an open dialog.
    if (page.keepers > 0 || page.dialogs.open) after(IDLE_MS, release);
    else void releasePage(page.tabId);
  };
  after(REST_MS, () => {
    page.wakefulness.rest();
    after(IDLE_MS - REST_MS, release);
  });
}
