import { MCPMock } from '@copilotkit/aimock';
import { test as base, expect } from '@playwright/test';
import { startAgent } from '../support/agent.ts';
import { makeTempDir, removeDir } from '../support/mcp.ts';
import { act, call, stopMock } from '../support/provider.ts';
import { startSite } from '../support/site.ts';
import { soak } from '../support/soak.ts';

const test = base.extend({
  agent: [
    async ({}, use) => {
      const agent = await startAgent();
      await use(agent);
      await agent.close();
    },
    { scope: 'worker' },
  ],
  site: async ({}, use) => {
    const site = await startSite({
      '/': '<title>Shop</title><a href="/form">Order beans</a>',
      '/form':
        '<form method="post" action="/order"><label>Bags <input name="bags"></label><button>Order</button></form>',
      '/order': '<h1>Thank you</h1>',
    });
    await use(site);
    site.close();
  },
});

const posts = (site) => site.requests.filter(({ method }) => method === 'POST').map(({ body }) => body);

async function openTab(agent, url) {
  const { id } = await agent.atDesk((url) => chrome.tabs.create({ url }), url);
  await expect.poll(() => agent.atDesk(async (id) => (await chrome.tabs.get(id)).status, id)).toBe('complete');
  return { tabId: id, url, title: 'Shop' };
}

test('a handed-over tab is in the first request, and a task takes one turn a page', async ({ agent, site }) => {
  agent.provider.script = [
    (request) => act('click', { ref: request.ref('link', 'Order beans') }),
    (request) => act('fill_form', { fields: [{ ref: request.ref('textbox', 'Bags'), value: '2' }], submit: true }),
    ({ last }) => (last.includes('Thank you') ? 'Ordered.' : last),
  ];
  const tab = await openTab(agent, site.url());
  expect((await agent.say('Order two bags', { tab })).at(-1)).toMatchObject({ text: 'Ordered.' });
  expect(posts(site)).toEqual(['bags=2']);
  await expect.poll(async () => (await agent.session('list')).data.sessions).toMatchObject([{ status: 'available' }]);

  agent.provider.script = [({ last }) => last];
  expect((await agent.say(`What is open at ${site.url()}?`)).at(-1).text).toMatch(/Kept session \w+ is on localhost/);
  expect((await agent.say('What is the weather?')).at(-1).text).not.toContain('Kept session');
});

test('Stop ends a wait in the page, and frees the tab for the next message', async ({ agent, site }) => {
  agent.provider.script = [
    act('navigate', { url: site.url() }),
    act('wait', { text: 'Never', timeout: 120_000 }),
    act('get', { what: 'title' }),
    ({ data }) => data.value,
  ];
  await agent.send('stopping', `Wait at ${site.url()}`);
  await expect.poll(async () => (await agent.entries('stopping')).at(-1).action).toBe('wait');
  await agent.ask('stopChat', 'stopping');
  expect((await agent.entries('stopping')).slice(-2)).toMatchObject([{ status: 'stopped' }, { reason: 'stopped' }]);
  expect((await agent.say('What is it called?', {}, 'stopping')).at(-1).text).toBe('Shop');
});

test("an added server's tools are offered and called, and one that is down is named", async ({ agent, site }) => {
  const mail = new MCPMock({ port: 0, host: '127.0.0.1' });
  mail.addTool({ name: 'search.mail', inputSchema: { type: 'object', properties: { words: { type: 'string' } } } });
  mail.onToolCall('search.mail', ({ words }) => `One mail about ${words}`);
  await agent.set('mcpServers', [
    { name: 'My mail', url: await mail.start(), enabled: true },
    { name: 'Broken', url: site.url('/nothing'), enabled: true },
  ]);
  try {
    agent.provider.script = [call('my_mail__search_mail', { words: 'beans' }), ({ last }) => last];
    expect((await agent.say('Any mail?')).slice(1)).toMatchObject([
      { kind: 'server_down', name: 'Broken' },
      { tool: 'my_mail__search_mail', status: 'ok' },
      { text: expect.stringContaining('One mail about beans') },
    ]);
  } finally {
    await agent.set('mcpServers', []);
    await stopMock(mail);
  }
});

test("a script in a web page's world cannot start a run", async ({ agent, site }) => {
  const { tabId } = await openTab(agent, site.url());
  const [{ result }] = await agent.atDesk((tabId) => {
    const func = () =>
      chrome.runtime.sendMessage({ type: 'sendChat', timestamp: 0, data: { chatId: 'page', message: { text: 'Hi' } } });
    return chrome.scripting.executeScript({ target: { tabId }, func });
  }, tabId);
  expect(result.err.message).toContain('own pages');
  expect(await agent.entries('page')).toEqual([]);
});

test('worker kills lose no message and repeat no submission', async ({ agent }) => {
  const { kills, faults, submissions } = await soak(agent, { kills: 10, seed: 7 });
  expect([kills, faults]).toEqual([10, []]);
  expect(submissions).toBeGreaterThan(0);
});

test('after a browser restart the chat is whole and waits for Continue', async ({ site }) => {
  const dir = makeTempDir();
  let agent = await startAgent({ dir });
  try {
    agent.provider.script = [act('navigate', { url: site.url() }), () => {}];
    await agent.send('restart', `Open ${site.url()}`);
    await expect.poll(() => agent.provider.requests.length).toBe(2);

    await agent.close();
    agent = await startAgent({ dir });
    expect(await agent.ended('restart')).toMatchObject([{ kind: 'user' }, { status: 'ok' }, { reason: 'interrupted' }]);
    expect(agent.provider.requests).toEqual([]);
    agent.provider.script = ({ last }) => last;
    await agent.ask('continueChat', 'restart');
    expect((await agent.ended('restart')).at(-1).text).toContain('The browser has restarted');
  } finally {
    await agent.close();
    removeDir(dir);
  }
});
