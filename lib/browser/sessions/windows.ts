import { ToolError } from '../../protocol/errors.ts';
import { within } from '../../protocol/waiting.ts';
import { patiently } from './arrange.ts';

/** A page gets about a second to unload. One that takes longer is asking whether to leave. */
const CLOSE_MS = 3000;

export type Tab = chrome.tabs.Tab & { id: number };

export const urlOf = ({ url, pendingUrl }: chrome.tabs.Tab): string => url || (pendingUrl ?? '');

export const queryTabs = (query: chrome.tabs.QueryInfo = {}): Promise<Tab[]> =>
  chrome.tabs.query(query) as Promise<Tab[]>;

/** Agents are never shown private windows, or our own pages, where approvals are given. */
export const isOffLimits = (tab: Tab): boolean => tab.incognito || urlOf(tab).startsWith(chrome.runtime.getURL(''));

export const unknownTab = (tabId: number): ToolError =>
  new ToolError('no_tab', `There is no tab ${tabId}.`, 'See browser_tab list or user_list.');

export async function getTab(tabId: number): Promise<Tab> {
  const tab = (await chrome.tabs.get(tabId).catch(() => undefined)) as Tab | undefined;
  if (!tab || isOffLimits(tab)) throw unknownTab(tabId);
  return tab;
}

/** The ordinary window that the user was in last. An approval window may have the focus just now. */
export async function usersWindowId(): Promise<number | undefined> {
  const window = await chrome.windows.getLastFocused({ windowTypes: ['normal'] }).catch(() => undefined);
  if (window?.type === 'normal' && !window.incognito) return window.id;
  return (await chrome.windows.getAll({ windowTypes: ['normal'] })).find(({ incognito }) => !incognito)?.id;
}

export async function usersTab(): Promise<Tab> {
  const windowId = await usersWindowId();
  const [tab] = windowId === undefined ? [] : await queryTabs({ active: true, windowId });
  if (tab) return tab;
  throw new ToolError('no_tab', 'The browser has no window open.', 'Open a page with navigate.');
}

export async function createBlankTab(windowId: number | undefined, active: boolean): Promise<Tab> {
  const url = 'about:blank';
  if (windowId !== undefined) return (await patiently(() => chrome.tabs.create({ url, windowId, active }))) as Tab;
  return (await chrome.windows.create({ url, focused: active }))?.tabs?.[0] as Tab;
}

/** Resolves to those that are still open, because their page asks whether to leave. */
export async function closeTabs(tabIds: number[]): Promise<number[]> {
  if (tabIds.length === 0) return [];
  const closing = new Set(tabIds);
  const before = await queryTabs({ windowType: 'normal' });
  // Closing the last tab would quit the browser.
  if (before.every(({ id }) => closing.has(id))) await chrome.tabs.create({ windowId: before[0]?.windowId });
  // One by one, since Chrome gives up on a list at the first tab that is gone.
  const removals = tabIds.map((id) => patiently(() => chrome.tabs.remove(id)));
  await within(CLOSE_MS, Promise.allSettled(removals), () => {});
  return (await queryTabs()).map(({ id }) => id).filter((id) => closing.has(id));
}

/** Moves an ungrouped tab, but never into the middle of a group, which it would join. */
export async function moveBetweenGroups(tabId: number, windowId: number, wanted: number): Promise<void> {
  const others = (await queryTabs({ windowId })).filter(({ id }) => id !== tabId);
  const splitsGroup = (at: number) =>
    (others[at]?.groupId ?? -1) >= 0 && others[at]?.groupId === others[at - 1]?.groupId;
  let index = Math.min(wanted, others.length);
  while (splitsGroup(index)) index++;
  await patiently(() => chrome.tabs.move(tabId, { windowId, index }));
}
