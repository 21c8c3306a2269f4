import type { Protocol } from 'devtools-protocol';
import type { Page } from './page.ts';

export type PausedRequest = Protocol.Fetch.RequestPausedEvent & { sessionId?: string };

export interface Interceptor {
  pattern: Protocol.Fetch.RequestPattern;
  /** Resolves to true if it has answered or failed the request. It also sees those of other patterns. */
  handle(request: PausedRequest): Promise<boolean>;
}

const STORAGE_KEY = 'heldRequests';
/** A request that is held this long is waiting for the user. */
const LONG_HOLD_MS = 30;

const interceptors = new Map<number, { page: Page; all: Set<Interceptor> }>();
const held = new Set<{ tabId: number; sessionId?: string; requestId: string }>();
const saveHeld = () => void chrome.storage.session.set({ [STORAGE_KEY]: [...held] });

/** The tab stays where it is, with no error page. */
const abort = (target: chrome.debugger.DebuggerSession, requestId: string) =>
  chrome.debugger.sendCommand(target, 'Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => {});

async function route({ cdp, tabId }: Page, all: Set<Interceptor>, request: PausedRequest): Promise<void> {
  const { requestId, sessionId } = request;
  const holding = { tabId, sessionId, requestId };
  const timer = setTimeout(() => held.add(holding) && saveHeld(), LONG_HOLD_MS);
  try {
    for (const { handle } of all) if (await handle(request)) return;
    await cdp.send('Fetch.continueRequest', { requestId }, { sessionId });
  } catch {
    await abort({ tabId, sessionId }, requestId);
  } finally {
    clearTimeout(timer);
    if (held.delete(holding)) saveHeld();
  }
}

/** A tab has one list of Fetch patterns, so all who intercept share it. A request whose handler throws is not sent. */
export async function intercept(page: Page, interceptor: Interceptor): Promise<void> {
  const { cdp, tabId } = page;
  const known = interceptors.get(tabId);
  const all = known?.page === page ? known.all : new Set<Interceptor>();
  if (all.has(interceptor)) return;
  if (all.size === 0)
    cdp.on('Fetch.requestPaused', (event, sessionId) => void route(page, all, { ...event, sessionId }));
  interceptors.set(tabId, { page, all: all.add(interceptor) });
  const patterns = () => [...all].map(({ pattern }) => pattern);
  await cdp.inEverySession((sessionId) => cdp.send('Fetch.enable', { patterns: patterns() }, { sessionId }));
}

/**
 * Interception outlives a killed worker. What it held for the user's answer must not leave, and what it pauses from
 * now on must not hang. Call this in the worker's first turn.
 */
export function tendStrayRequests(): void {
  chrome.tabs.onRemoved.addListener((tabId) => interceptors.delete(tabId));
  const aborted = chrome.storage.session.get<Record<string, typeof held>>(STORAGE_KEY).then(async (stored) => {
    const left = [...(stored[STORAGE_KEY] ?? [])];
    await Promise.all(left.map(({ requestId, ...target }) => abort(target, requestId)));
    if (left.length > 0) saveHeld();
  });
  chrome.debugger.onEvent.addListener((target, name) => {
    if (name !== 'Fetch.requestPaused' || interceptors.has(target.tabId ?? -1)) return;
    aborted.then(() => chrome.debugger.sendCommand(target, 'Fetch.disable')).catch(() => {});
  });
}
