import { test as base, expect } from '@playwright/test';
import { startMcp } from './mcp.ts';
import { startSite } from './site.ts';

export { expect };

/** Put ahead of each fixture: `note(value)` records what the page itself saw, and real clicks are noted by id. */
const WITNESS = `<script>
  window.noted = [];
  window.note = (value) => window === top ? noted.push(value) : top.postMessage({ noted: value }, '*');
  addEventListener('message', ({ data }) => data?.noted !== undefined && noted.push(data.noted));
  addEventListener('click', (event) => {
    const id = event.composedPath().find((node) => node.dataset?.spy)?.dataset.spy;
    if (id && event.isTrusted) note('clicked ' + id);
  });
</script>`;

export const html = (body, title = 'Fixture') =>
  `<!doctype html><meta charset="utf-8"><title>${title}</title>${WITNESS}<body>${body}`;

/** The ref on the first line of a reply that holds these words. */
export function refOf({ text }, words) {
  const line = text.split('\n').find((one) => one.includes(words) && /\[e\d+\]/.test(one));
  expect(line, `a line with a ref and ${words} in:\n${text}`).toBeDefined();
  return /\[(e\d+)\]/.exec(line)[1];
}

export function driver(mcp, site) {
  let opened = 0;
  const check = (reply) => {
    expect(reply.isError, `${JSON.stringify(reply.data)}\n${reply.text}`).toBe(false);
    return reply;
  };
  const tab = {
    mcp,
    site,
    /** Any reply, failed or not. */
    attempt: mcp.page,
    /** A reply that must not be a failure. */
    act: async (action, input) => check(await mcp.page(action, input)),
    /** Serves the body as a new page, and opens it. `routes` are added to the site. */
    open(body, routes = {}, host = 'localhost') {
      const path = `/fixture-${++opened}`;
      Object.assign(site.routes, routes, { [path]: typeof body === 'function' ? body : html(body) });
      return tab.act('navigate', { url: site.url(path, host) });
    },
    /** Asks the page, through the browser's own DevTools socket and not through the product. */
    inPage: (script) => mcp.evaluateIn(`/fixture-${opened}`, script),
    noted: () => tab.inPage('noted.slice()'),
    expectNoted: (...values) => expect.poll(tab.noted).toEqual(values),
    /** All chunks of a reply, joined. */
    async readAll(first) {
      let reply = first ?? (await tab.act('snapshot'));
      let { text } = reply;
      while (reply.data.has_more) {
        const { snapshot_path: path, chunk_offset, chunk_length } = reply.data;
        reply = await tab.act('snapshot_read', { path, offset: chunk_offset + chunk_length });
        text += reply.text;
      }
      return { text };
    },
  };
  return tab;
}

/**
 * `tab` drives pages through MCP, in a browser with no Playwright attached. The project's `stage` says where: in the
 * foreground, in a tab that was never shown, or in a headed browser at 150% zoom.
 */
export const test = base.extend({
  stage: ['foreground', { option: true, scope: 'worker' }],
  tab: [
    async ({ stage }, use) => {
      const site = await startSite({ '/start': html('') });
      const mcp = await startMcp({ headed: stage !== 'foreground' });
      const { data } = await mcp.session('create', { url: site.url('/start'), background: stage === 'background' });
      expect(data.error).toBeUndefined();
      const [{ tab_id }] = (await mcp.tab('list')).data.tabs;
      if (stage === 'zoomed') await mcp.evaluate((id) => chrome.tabs.setZoom(id, 1.5), tab_id);
      await use({ ...driver(mcp, site), id: tab_id });
      await mcp.close();
      site.close();
    },
    { scope: 'worker' },
  ],
  staysUnseen: [
    async ({ stage, tab }, use) => {
      await use();
      const isShown = () => tab.mcp.evaluate(async (id) => (await chrome.tabs.get(id)).active, tab.id);
      if (stage === 'background') expect(await isShown(), 'the tab was brought to the front').toBe(false);
    },
    { auto: true },
  ],
});
