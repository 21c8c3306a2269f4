import { expect } from '@playwright/test';

/** Runs in the worker. */
async function readStrip() {
  const groups = await chrome.tabGroups.query({});
  return (await chrome.tabs.query({})).map((tab) => ({ ...tab, group: groups.find(({ id }) => id === tab.groupId) }));
}

/** Plays the user at the tab strip of a browser that has `evaluate`, on the pages of `site`. */
export function stripOf(browser, site) {
  const nameOf = ({ url, pendingUrl }) =>
    (url || pendingUrl).replace(/^http:\/\/(\w+)\.test:\d+\/|^http:\/\/[^/]+\//, (_, host) => (host ? `${host}/` : ''));
  const strip = {
    /** Calls one of Chrome's functions, such as `tabs.remove`. */
    do: (name, ...args) =>
      browser.evaluate(([[api, method], args]) => chrome[api][method](...args), [name.split('.'), args]),
    tabs: () => browser.evaluate(readStrip),
    /** Such as `['home', 'Work:a', 'Work:shop/b']`: each tab's group, `.test` host and path. */
    layout: async () => (await strip.tabs()).map((tab) => (tab.group ? `${tab.group.title}:` : '') + nameOf(tab)),
    shown: async () =>
      (await strip.tabs())
        .filter(({ active }) => active)
        .map(nameOf)
        .join(),
    urlOf: (name) =>
      name.includes(':')
        ? name
        : site.url(`/${name.split('/').at(-1)}`, name.includes('/') ? `${name.split('/')[0]}.test` : undefined),
    /** Opens tabs in the background, by the names that `layout` gives them. Resolves to their ids once they have loaded. */
    async open(...names) {
      const create = (urls) =>
        Promise.all(urls.map(async (url) => (await chrome.tabs.create({ url, active: false })).id));
      const ids = await browser.evaluate(create, names.map(strip.urlOf));
      const isLoading = async () =>
        (await strip.tabs()).some(({ id, status }) => ids.includes(id) && status !== 'complete');
      await expect.poll(isLoading, { timeout: 90_000, intervals: [25, 100] }).toBe(false);
      return ids;
    },
    async group(title, tabIds) {
      const id = await strip.do('tabs.group', { tabIds });
      return strip.do('tabGroups.update', id, { title, color: 'blue' });
    },
    /** Leaves one tab, `home`, and any page of the extension. */
    async reset() {
      const old = (await strip.tabs()).filter(({ url }) => !url.startsWith('chrome-extension:')).map(({ id }) => id);
      const [home] = await strip.open('home');
      await strip.do('tabs.update', home, { active: true });
      await strip.do('tabs.remove', old);
      return home;
    },
  };
  return strip;
}

/** Routes that give each name a page with that title. */
export const namedPages = (...names) =>
  Object.fromEntries(names.map((name) => [`/${name}`, `<title>${name}</title><h1>Page ${name}</h1>`]));
