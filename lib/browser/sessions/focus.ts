import { patiently } from './arrange.ts';

export type Subscribe = <Listener>(
  event: { addListener(listener: NoInfer<Listener>): void; removeListener(listener: Listener): void },
  listener: NoInfer<Listener>,
) => void;

/** What has the focus, and what had it before. */
type Recent = [now: number, before?: number];

const activeTabs = new Map<number, Recent>();
let focusedWindows: Recent | undefined;
const moveListeners = new Set<() => void>();
const tellOfMove = () => moveListeners.forEach((listener) => listener());

const shift = (recent: Recent | undefined, id: number): Recent => (recent?.[0] === id ? recent : [id, recent?.[0]]);
const otherThan = (recent: Recent | undefined, id: number | undefined) => recent?.find((other) => other !== id);

/** Whether it is the tab shown in the window that has the focus. Any other window may be covered. */
export const isInFront = (tabId: number): boolean => activeTabs.get(focusedWindows?.[0] ?? NaN)?.[0] === tabId;

export const isShownInItsWindow = (tabId: number): boolean => activeTabs.values().some(([now]) => now === tabId);

/** Returns how to stop listening. */
export function onFocusMoved(listener: () => void): () => void {
  moveListeners.add(listener);
  return () => void moveListeners.delete(listener);
}

export function followFocus(tabs: chrome.tabs.Tab[], on: Subscribe): void {
  focusedWindows = undefined;
  for (const { id, active, windowId } of tabs) if (active && id !== undefined) activeTabs.set(windowId, [id]);
  on(chrome.tabs.onActivated, ({ tabId, windowId }) => {
    activeTabs.set(windowId, shift(activeTabs.get(windowId), tabId));
    tellOfMove();
  });
  on(chrome.windows.onRemoved, (windowId) => activeTabs.delete(windowId));
  on(chrome.windows.onFocusChanged, (windowId) => {
    focusedWindows = shift(focusedWindows, windowId);
    tellOfMove();
  });
  chrome.windows.getLastFocused().then(
    ({ id, focused }) => (focusedWindows ??= focused && id !== undefined ? [id] : undefined),
    () => {},
  );
}

/** Chrome shows a tab that a page has opened, or that asks whether to leave. This puts back what the user was looking at. */
export async function giveFocusBack(popup: chrome.tabs.Tab, hasOwnWindow: boolean): Promise<void> {
  const tabId = otherThan(activeTabs.get(popup.windowId), popup.id);
  const windowId = otherThan(focusedWindows, popup.windowId);
  // What had the focus may have closed since.
  await Promise.allSettled([
    popup.active && tabId !== undefined && patiently(() => chrome.tabs.update(tabId, { active: true })),
    hasOwnWindow && windowId !== undefined && windowId >= 0 && chrome.windows.update(windowId, { focused: true }),
  ]);
}
