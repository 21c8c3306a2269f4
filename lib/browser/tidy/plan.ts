import { getDomain } from 'tldts';

/** What planning needs to know of a tab. */
export interface TabFacts {
  id: number;
  windowId: number;
  url: string;
  title: string;
  active: boolean;
  loading: boolean;
  /** Pinned, or in a group or a session: never moved or closed. */
  settled: boolean;
}

export interface Grouping {
  title: string;
  tabs: number[];
}

const NEW_TAB = /^(?:about:(?:blank|newtab)|(?:chrome|edge|brave):\/\/(?:newtab|new-tab-page)\/?)$/;
const SEARCH_HOME =
  /^https:\/\/(?:www\.|cn\.)?(?:google\.(?:com|(?:com?\.)?[a-z]{2})|bing\.com|baidu\.com|duckduckgo\.com|ecosia\.org|sogou\.com)\/(?:webhp)?$/;
const LONGEST_TITLE = 30;

/** A page can write into an about:blank tab that it opened, which a title gives away. */
const isBlank = ({ url, title }: TabFacts): boolean =>
  url === 'about:blank' ? title === '' || title === url : NEW_TAB.test(url) || SEARCH_HOME.test(url);

/** Blank tabs, and copies of a page that stays open in the same window. Never the tab that a window shows. */
export function findClutter(tabs: TabFacts[]): { id: number; why: 'blank' | 'duplicate' }[] {
  const mustStay = (tab: TabFacts) => tab.settled || tab.active;
  const copies = Map.groupBy(tabs, ({ windowId, url }) => `${windowId} ${url}`);
  return [...copies.values()].flatMap((sameUrl) => {
    const titles = new Set(sameUrl.filter(mustStay).map(({ title }) => title));
    const others = sameUrl.filter((tab) => !mustStay(tab)).sort((a, b) => Number(a.loading) - Number(b.loading));
    return others.flatMap((tab): ReturnType<typeof findClutter> => {
      if (isBlank(tab)) return [{ id: tab.id, why: 'blank' }];
      // One address can show different things, such as two drafts. A tab that is loading has no title yet.
      const isCopy = tab.loading ? titles.size > 0 : titles.has(tab.title);
      titles.add(tab.title);
      return isCopy && /^https?:/.test(tab.url) ? [{ id: tab.id, why: 'duplicate' }] : [];
    });
  });
}

/** Empty for a page that is not on the web. */
export function siteOf(url: string): string {
  const parsed = /^https?:/.test(url) ? URL.parse(url) : null;
  return parsed ? (getDomain(parsed.hostname, { allowPrivateDomains: true }) ?? parsed.host) : '';
}

export function groupBySite(tabs: TabFacts[]): Grouping[] {
  return [...Map.groupBy(tabs, ({ url }) => siteOf(url))]
    .filter(([site]) => site)
    .map(([title, members]) => ({ title, tabs: members.map(({ id }) => id) }));
}

/**
 * What can be done of a plan: only these tabs, each in one group and in strip order, and no group across windows.
 * Groups of one title are merged, and those under `smallest` tabs are dropped.
 */
export function fitPlan(plan: Grouping[], tabs: TabFacts[], smallest: number): (Grouping & { windowId: number })[] {
  const titleOf = new Map<number, string>();
  for (const { title, tabs: ids } of plan) for (const id of ids) if (!titleOf.has(id)) titleOf.set(id, title.trim());
  const groups = new Map<string, Grouping & { windowId: number }>();
  for (const { id, windowId } of tabs) {
    const title = titleOf.get(id);
    if (title === undefined) continue;
    const key = `${windowId} ${title}`;
    const group = groups.get(key) ?? { title: [...title].slice(0, LONGEST_TITLE).join(''), windowId, tabs: [] };
    groups.set(key, group);
    group.tabs.push(id);
  }
  return [...groups.values()].filter((group) => group.tabs.length >= smallest);
}
