import type { TabRef } from '../../lib/store/tables/chats.ts';

const { tabs, tabGroups, windows } = chrome;
const CHANGES = [tabs.onActivated, tabs.onUpdated, tabs.onRemoved, tabs.onAttached, tabGroups.onUpdated];

/** Like `live`, for a query of the browser's tabs and groups. A query that fails, as for a closed tab, gives undefined. */
export function liveTabs<T>(query: () => Promise<T>): { readonly current: T | undefined } {
  let current = $state.raw<T>();
  $effect(() => {
    let latest: object | undefined;
    async function refresh() {
      const mine = (latest = {});
      const result = await query().catch(() => undefined);
      if (latest === mine) current = result;
    }
    void refresh();
    for (const event of CHANGES) event.addListener(refresh);
    return () => {
      latest = undefined;
      for (const event of CHANGES) event.removeListener(refresh);
    };
  });
  return {
    get current() {
      return current;
    },
  };
}

/** The tabs that the agent could work in, the most recently used first. */
export async function webTabs(query: chrome.tabs.QueryInfo = {}): Promise<TabRef[]> {
  const found = await tabs.query({ ...query, url: ['http://*/*', 'https://*/*'] });
  return found
    .toSorted((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))
    .map(({ id = tabs.TAB_ID_NONE, url = '', title }) => ({ tabId: id, url, title: title || url }));
}

export const currentWebTab = async (): Promise<TabRef | undefined> =>
  (await webTabs({ active: true, currentWindow: true }))[0];

export async function showTab(tabId: number): Promise<void> {
  const tab = await tabs.update(tabId, { active: true });
  if (tab) await windows.update(tab.windowId, { focused: true });
}

/** Opens a page of the options, such as `safety`, in the options' tab if there is one. */
export async function openOptions(page: string): Promise<void> {
  const address = chrome.runtime.getURL('options.html');
  const [{ id } = { id: undefined }] = await tabs.query({ url: address, currentWindow: true });
  const url = `${address}#${page}`;
  await (id === undefined ? tabs.create({ url }) : tabs.update(id, { url, active: true }));
}
