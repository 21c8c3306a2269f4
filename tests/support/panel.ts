import fs from 'node:fs/promises';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, chromium, expect } from '@playwright/test';
import { findBrowser } from '../../host/launch/find-browser.ts';
import { EXTENSION_ID } from '../../lib/protocol/identity.ts';
import { makeTempDir, removeDir, TEST_FLAGS } from './mcp.ts';
import { startProvider } from './provider.ts';

// Playwright otherwise leaves the side panel out of `context.pages()`.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

const BUILD = path.join(import.meta.dirname, '../../.output/chrome-mv3');

export const extensionUrl = (file) => `chrome-extension://${EXTENSION_ID}/${file}`;

/** A copy of the build that has one language, since the browser itself may be installed with English only. */
async function copyBuild(folder, language) {
  await fs.cp(BUILD, folder, { recursive: true });
  if (language === 'en') return;
  await fs.cp(path.join(BUILD, '_locales', language), path.join(folder, '_locales/en'), { recursive: true });
}

/** Runs in an extension page. Dexie's broadcast makes live queries see what was written behind its back. */
export async function useTable({ table, put, clear }) {
  const done = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  const db = await done(indexedDB.open('tabwright'));
  const store = db.transaction(table, 'readwrite').objectStore(table);
  if (clear) store.clear();
  for (const row of put ?? []) store.put(row);
  const rows = await done(store.getAll());
  db.close();
  if (!put && !clear) return rows;
  const changedParts = { all: { d: 1, from: -Infinity, to: [[]] } };
  new BroadcastChannel('x-storagemutated-1').postMessage(changedParts);
}

/** The extension in a browser that Playwright is attached to. */
export function appIn(context) {
  const errors = [];
  context.on('weberror', (error) => error.page()?.url().startsWith(extensionUrl('')) && errors.push(error.error()));
  // Without a listener, Playwright dismisses the dialogs that the agent is meant to answer.
  context.on('dialog', () => {});
  const findPanel = () => context.pages().find((page) => page.url() === extensionUrl('sidepanel.html'));
  const app = {
    context,
    /** The user's own tab. */
    page: context.pages()[0],
    /** Uncaught errors in the extension's pages. */
    errors,
    async openOptions(name = '') {
      const options = await context.newPage();
      await options.goto(extensionUrl(`options.html#${name}`));
      return options;
    },
    async waitForPanel() {
      await expect.poll(findPanel).toBeDefined();
      await findPanel().getByRole('main').waitFor();
      return findPanel();
    },
    /** Chrome's real side panel. Only an extension page can open it from a script. */
    async openPanel() {
      if (findPanel()) return findPanel();
      const opener = await app.openOptions();
      await opener.evaluate(async () => chrome.sidePanel.open({ windowId: (await chrome.windows.getCurrent()).id }));
      const panel = await app.waitForPanel();
      await opener.close();
      return panel;
    },
    rows: async (table) => (await app.openPanel()).evaluate(useTable, { table }),
    put: async (table, ...put) => (await app.openPanel()).evaluate(useTable, { table, put }),
    clear: async (table) => (await app.openPanel()).evaluate(useTable, { table, clear: true }),
    set: (key, value) => app.put('settings', { key, value }),
  };
  return app;
}

/**
 * The built extension in a new profile that reaches only loopback (`*.test` and `*.localhost` lead there too).
 * With `display`, the browser has a window on that X display.
 */
export async function launchBrowser({ language = 'en', display = undefined, args = [] } = {}) {
  const folder = makeTempDir();
  await copyBuild(path.join(folder, 'extension'), language);
  const context = await chromium.launchPersistentContext(path.join(folder, 'profile'), {
    executablePath: findBrowser(),
    headless: !display,
    viewport: null,
    env: { ...process.env, TABWRIGHT_HOME: path.join(folder, 'home'), ...(display && { DISPLAY: display }) },
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      ...TEST_FLAGS.filter((flag) => !flag.startsWith('--remote-debugging-port')),
      '--enable-remote-extensions',
      '--enable-unsafe-extension-debugging',
      '--window-size=1280,860',
      ...args,
    ],
  });
  const session = await context.browser().newBrowserCDPSession();
  await session.send('Extensions.loadUnpacked', { path: path.join(folder, 'extension') });

  const app = appIn(context);
  // A search for local models must never reach servers that happen to run on this machine.
  await app.set('local.servers', []);
  const close = () => context.close().then(() => removeDir(folder));
  return { ...app, close };
}

/** Types a message into the panel and sends it. */
export async function say(panel, text) {
  const box = panel.getByRole('textbox', { name: 'Message' });
  await box.fill(text);
  await box.press('Enter');
}

/** What axe finds in a page, in both themes. */
export async function accessibilityFaults(page) {
  const faults = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // The newer mode opens a tab of its own, which would change the tab that the user is looking at.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    faults.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)));
  }
  return faults;
}

/** `app` is shared by a worker's tests. `panel` starts at a new chat, with `provider` as its model. */
export const test = base.extend({
  app: [
    async ({}, use) => {
      const app = await launchBrowser();
      await use(app);
      await app.close();
    },
    { scope: 'worker' },
  ],
  provider: async ({}, use) => {
    const provider = await startProvider();
    await use(provider);
    provider.close();
    expect(provider.errors).toEqual([]);
  },
  panel: async ({ app, provider }, use) => {
    await app.set('chatModel', provider.choice);
    const panel = await app.openPanel();
    await panel.evaluate(() => localStorage.clear());
    await panel.reload();
    await app.page.bringToFront();
    await use(panel);
    const left = app.context
      .pages()
      .filter((page) => page !== app.page && page.url() !== extensionUrl('sidepanel.html'));
    await Promise.all(left.map((page) => page.close()));
    await (
      await app.openPanel()
    ).evaluate(async () => chrome.tabs.ungroup((await chrome.tabs.query({})).map(({ id }) => id)));
    expect(app.errors.splice(0)).toEqual([]);
  },
});

/** Stores a chat as the worker would, and shows it. */
export async function showChat(app, title, entries, updatedAt = Date.now()) {
  const id = crypto.randomUUID();
  await app.put('chats', { id, title, createdAt: updatedAt, updatedAt, source: 'panel' });
  await app.put('entries', ...entries.map((entry, seq) => ({ ...entry, chatId: id, seq, at: updatedAt })));
  const panel = await app.openPanel();
  await panel.evaluate((id) => localStorage.setItem('chat', id), id);
  await panel.reload();
  return id;
}

/** The name and text of the file that `action` downloads from a page. */
export async function downloadFrom(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), text: await fs.readFile(await download.path(), 'utf8') };
}

export const closePanel = (panel) =>
  Promise.all([panel.waitForEvent('close'), panel.evaluate(() => void setTimeout(window.close))]);
