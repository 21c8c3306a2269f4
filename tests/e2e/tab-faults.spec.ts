import fs from 'node:fs';
import path from 'node:path';
import { makeTempDir, removeDir, startMcp } from '../support/mcp.ts';
import { driver, expect, html, refOf, test } from '../support/pages.ts';

test('a pop-up becomes the target, and the opener again when it closes itself', async ({ tab }) => {
  await tab.open(`<button onclick="open('/sign-in', '', 'width=400,height=300')">Sign in</button><p id="who"></p>`, {
    '/sign-in': html(
      `<button onclick="opener.who.textContent = 'Signed in'; window.close()">Approve</button>`,
      'Provider',
    ),
  });
  const popup = await tab.act('click', { name: 'Sign in' });
  expect(popup.data).toMatchObject({ new_tab: expect.any(Number), title: 'Provider' });
  expect((await tab.act('click', { ref: refOf(popup, 'Approve') })).data.tab_closed).toBe(true);
  expect((await tab.act('snapshot')).text).toContain('Signed in');
});

test('a download is reported with its file', async ({ tab }) => {
  const attachment = (_, response) => (
    response.setHeader('content-disposition', 'attachment; filename=tides.csv'),
    'high,low'
  );
  await tab.open('<a href="/export">Export</a>', { '/export': attachment });
  for (const reply of [
    await tab.act('click', { name: 'Export' }),
    await tab.act('navigate', { url: tab.site.url('/export') }),
  ]) {
    expect(fs.readFileSync(reply.data.download.path, 'utf8')).toBe('high,low');
  }
});

test('a cancelled call frees the tab, and sends no more input', async ({ tab }) => {
  await tab.open('<button id="late" disabled data-spy="late">Late</button>');
  const stop = new AbortController();
  const steps = [
    { action: 'eval', script: 'note("started")' },
    { action: 'wait', ms: 100_000 },
    { action: 'click', name: 'Late' },
  ];
  const call = tab.attempt('batch', { steps }, { signal: stop.signal });
  await tab.expectNoted('started');
  stop.abort();
  await expect(call).rejects.toThrow();
  await tab.inPage('late.disabled = false');
  await tab.act('snapshot');
  expect(await tab.noted()).toEqual(['started']);
});

test('a page in a busy loop is named, and navigating recovers the tab', async ({ tab }) => {
  await tab.open('<button onclick="for (;;);">Spin</button>');
  expect((await tab.attempt('click', { name: 'Spin' })).data.error).toBe('page_unresponsive');
  expect((await tab.open('Calm')).text).toBe('Calm');
});

test('a crashed tab is named, and reloading recovers it', async ({ tab }) => {
  await tab.open('Afloat', {}, 'crash.localhost');
  const { processInfo } = await tab.mcp.cdp('SystemInfo.getProcessInfo');
  const isOfPages = ({ type, id }) =>
    type === 'renderer' && !fs.readFileSync(`/proc/${id}/cmdline`, 'utf8').includes('--extension-process');
  for (const { id } of processInfo.filter(isOfPages)) process.kill(id, 'SIGKILL');
  await expect.poll(async () => (await tab.attempt('snapshot')).data.error).toBe('tab_crashed');
  expect((await tab.act('navigate', { go: 'reload' })).text).toBe('Afloat');
});

test('refs outlive the worker', async ({ tab }) => {
  const page = await tab.open('<button data-spy="kept">Kept</button>');
  const number = Number(refOf(page, 'Kept').slice(1));
  const isSaved = async (ref) =>
    Object.values(await chrome.storage.session.get())
      .flat()
      .some((run) => run?.firstRef <= ref && ref < run.firstRef + run.count);
  await expect.poll(() => tab.mcp.evaluate(isSaved, number)).toBe(true);
  await tab.mcp.killWorker();
  await tab.mcp.wakeWorker();
  await expect.poll(async () => (await tab.attempt('get', { what: 'title' })).isError).toBe(false);
  await tab.act('click', { ref: `e${number}` });
  await tab.expectNoted('clicked kept');
});

test("goes on when another extension's frame appears, and gives that frame back", async ({ tab: { site } }) => {
  const dir = makeTempDir();
  const files = {
    'manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'Vault',
      version: '1',
      content_scripts: [{ matches: ['<all_urls>'], js: ['menu.js'] }],
      web_accessible_resources: [{ resources: ['menu.html'], matches: ['<all_urls>'] }],
    }),
    'menu.js': `addEventListener('focusin', () => {
      const host = document.body.appendChild(document.createElement('div'));
      host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('iframe')).src = chrome.runtime.getURL('menu.html');
    }, { once: true })`,
    'menu.html': 'Saved logins',
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(dir, name), text);
  const mcp = await startMcp({ flags: [`--load-extension=${dir}`] });
  try {
    const tab = driver(mcp, site);
    await tab.open(`<input aria-label="User" id="user"><button onclick="note(user.value)">Enter</button>`);
    await tab.act('fill', { name: 'User', text: 'skipper' });
    await tab.act('wait', { ms: 500 });
    await tab.act('click', { name: 'Enter' });
    await tab.expectNoted('skipper');
    const hasMenu = async () => (await mcp.targets()).some(({ url }) => url.endsWith('menu.html'));
    expect(await hasMenu()).toBe(false);
    await mcp.session('release');
    await expect.poll(hasMenu).toBe(true);
  } finally {
    await mcp.close();
    removeDir(dir);
  }
});

test('actions go on when the user turns to another tab, or minimizes the window', async ({ tab }) => {
  await tab.open('<button data-spy="it">Press</button>');
  const other = await tab.mcp.evaluate(() => chrome.tabs.create({ url: 'about:blank' }));
  await tab.act('click', { name: 'Press' });
  await tab.mcp.evaluate(({ id }) => chrome.tabs.remove(id), other);
  await tab.mcp.evaluate(({ windowId }) => chrome.windows.update(windowId, { state: 'minimized' }), other);
  await tab.act('click', { name: 'Press' });
  expect((await tab.act('screenshot')).images).toHaveLength(1);
  await tab.mcp.evaluate(({ windowId }) => chrome.windows.update(windowId, { state: 'normal' }), other);
  await tab.expectNoted('clicked it', 'clicked it');
});
