import { expect } from '@playwright/test';
import { accessibilityFaults, launchBrowser, say, showChat, test } from '../support/panel.ts';
import { call } from '../support/provider.ts';
import { startSite } from '../support/site.ts';

const GOOD_KEY = 'sk-good';
const passesTest = (request) => (request.tools.includes('echo') ? call('echo', { word: 'ready' }) : 'Hello there.');
const needsKey = (request) =>
  request.headers.authorization === `Bearer ${GOOD_KEY}` ? passesTest(request) : { status: 401, error: 'Wrong key.' };
const setting = async (app, name) => (await app.rows('settings')).find(({ key }) => key === name)?.value;

test('first run: a preset, a key, the listed model, a test that names the fix, and a first answer', async ({
  app,
  panel,
  provider,
}) => {
  provider.script = needsKey;
  await app.set('chatModel', null);
  await panel.getByRole('radio', { name: 'DeepSeek' }).check();
  await expect(panel.getByRole('link', { name: 'Get a key' })).toHaveAttribute('href', /deepseek\.com/);
  await panel.getByText('Advanced').click();
  await panel.getByLabel('Base URL').fill(provider.url);

  await panel.getByLabel('API key').fill('sk-mistyped');
  await panel.getByLabel('API key').press('Enter');
  await expect(panel.getByRole('combobox', { name: 'Model', exact: true })).toHaveValue('scripted');
  await expect(panel.getByRole('alert')).toContainText('rejected the API key');
  expect(await accessibilityFaults(panel)).toEqual([]);
  expect(JSON.stringify(await app.rows('settings'))).not.toContain('sk-mistyped');

  await panel.getByLabel('API key').fill(` ${GOOD_KEY} `);
  await panel.getByRole('button', { name: 'Test and save' }).click();
  await expect(panel.getByRole('button', { name: 'Model: scripted' })).toBeVisible();
  expect(await accessibilityFaults(panel)).toEqual([]);
  await say(panel, 'Hello');
  await expect(panel.getByRole('log')).toContainText('Hello there.');
});

test('with no key, a running local server is offered', async ({ app, panel, provider }) => {
  provider.script = passesTest;
  await app.set('chatModel', null);
  const find = panel.getByRole('button', { name: 'Find a model on this computer' });
  await find.click();
  await expect(panel.getByText('None found.')).toBeVisible();

  const refusing = await startSite({ '/v1/models': (_, response) => void response.writeHead(403).end() });
  const local = { preset: 'lmstudio', baseUrl: provider.url };
  await app.set('local.servers', [{ preset: 'ollama', baseUrl: refusing.url('/v1') }, local]);
  await find.click();
  await expect(panel.getByText('OLLAMA_ORIGINS')).toBeVisible();
  await panel.getByRole('button', { name: 'Use scripted' }).click();
  await expect.poll(() => setting(app, 'chatModel')).toEqual({ ...local, model: 'scripted' });
  await app.set('local.servers', []);
  refusing.close();
});

test('options: a failed test keeps the saved model and key; vision model and limits are saved', async ({
  app,
  panel,
  provider,
}) => {
  provider.script = needsKey;
  await app.set(`local.key.${provider.url}`, GOOD_KEY);
  const options = await app.openOptions('models');
  const chat = options.getByRole('region', { name: 'Chat model' });
  await chat.getByLabel('API key').fill('sk-mistyped');
  await chat.getByRole('button', { name: 'Test and save' }).click();
  await expect(chat.getByRole('alert')).toContainText('rejected the API key');
  expect(await setting(app, `local.key.${provider.url}`)).toBe(GOOD_KEY);

  const vision = options.getByRole('region', { name: 'Vision model' });
  await vision.getByRole('checkbox').check();
  await vision.getByRole('radio', { name: 'Other' }).check();
  await vision.getByLabel('Base URL').fill(provider.url);
  await vision.getByLabel('Base URL').blur();
  await vision.getByRole('combobox', { name: 'Model' }).selectOption('Another model…');
  await options.keyboard.insertText('unlisted');
  await options.keyboard.press('Enter');
  await expect(vision.getByRole('status')).toContainText('Saved. The model answered');
  expect(await setting(app, 'visionModel')).toMatchObject({ model: 'unlisted' });
  await vision.getByRole('checkbox').uncheck();
  await expect.poll(() => setting(app, 'visionModel')).toBeNull();

  for (const [name, value] of Object.entries({ Tokens: '0', Steps: '12' })) {
    await options.getByRole('spinbutton', { name }).fill(value);
    await options.keyboard.press('Enter');
  }
  await expect.poll(() => setting(app, 'budgets')).toEqual({ steps: 12, tokens: 500_000 });
  await app.set('budgets', undefined);
  await options.close();
  await expect(panel.getByRole('button', { name: 'Model: scripted' })).toBeVisible();
});

test('options: site notes are added, edited and deleted', async ({ app }) => {
  await app.clear('siteNotes');
  const options = await app.openOptions('knowledge');
  const dialog = options.getByRole('dialog');
  await options.getByRole('button', { name: 'Add a note' }).click();
  await dialog.getByLabel('Site').fill('my shop');
  await dialog.getByLabel('Note').fill('Orders are at /orders.');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('not a site’s address');
  expect(await accessibilityFaults(options)).toEqual([]);
  await dialog.getByLabel('Site').fill('https://Shop.test/cart');
  await options.keyboard.press('Enter');

  await options.getByRole('button', { name: 'Edit shop.test' }).click();
  await dialog.getByLabel('Note').fill('At most five items.');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => app.rows('siteNotes')).toMatchObject([{ site: 'shop.test', text: 'At most five items.' }]);
  await options.getByRole('button', { name: 'Delete shop.test' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => app.rows('siteNotes')).toEqual([]);
  await options.close();
});

test('options: an MCP server is tested before it is added, and its token goes with it', async ({ app }) => {
  const results = {
    initialize: {
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'mail', version: '1' },
    },
    'tools/list': { tools: [{ name: 'send_mail', inputSchema: { type: 'object' } }] },
  };
  const site = await startSite({
    '/mcp': ({ method: verb, headers, body }, response) => {
      if (headers.authorization !== 'Bearer letmein') return void response.writeHead(401).end();
      if (verb !== 'POST') return void response.writeHead(405).end();
      const { id, method } = JSON.parse(body);
      if (id === undefined) return void response.writeHead(202).end();
      response.setHeader('content-type', 'application/json');
      const outcome = results[method] ? { result: results[method] } : { error: { code: -32601, message: 'Unknown.' } };
      return JSON.stringify({ jsonrpc: '2.0', id, ...outcome });
    },
  });
  const options = await app.openOptions('knowledge');
  const dialog = options.getByRole('dialog');
  await options.getByRole('button', { name: 'Add a server' }).click();
  await dialog.getByLabel('Name').fill('Mail');
  await dialog.getByLabel('URL').fill(site.url('/mcp'));
  await options.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Check the URL and the token');
  await dialog.getByLabel('Bearer token').fill('letmein');
  await options.keyboard.press('Enter');
  await expect(options.getByRole('status')).toContainText('send_mail');

  await options.getByRole('checkbox', { name: 'Mail' }).uncheck();
  await expect
    .poll(() => setting(app, 'mcpServers'))
    .toEqual([{ name: 'Mail', url: site.url('/mcp'), enabled: false }]);
  await options.getByRole('button', { name: 'Delete Mail' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect.poll(async () => JSON.stringify(await app.rows('settings'))).not.toContain('letmein');
  await options.close();
  site.close();
});

test('every page of the options passes axe in both themes and fits 360 px', async ({ app, panel }) => {
  const [options] = await Promise.all([
    app.context.waitForEvent('page'),
    panel.getByRole('button', { name: 'Settings' }).click(),
  ]);
  await options.setViewportSize({ width: 360, height: 800 });
  const links = options.getByRole('navigation').getByRole('link');
  await expect(links).toHaveCount(7);
  for (const link of await links.all()) {
    await link.press('Enter');
    await expect(options.getByRole('heading', { level: 1 })).toHaveText(await link.innerText());
    expect(await accessibilityFaults(options)).toEqual([]);
    expect(await options.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
  await options.close();
});

test('in Simplified Chinese', async () => {
  const app = await launchBrowser({ language: 'zh_CN' });
  try {
    const panel = await app.openPanel();
    await expect(panel.getByRole('heading', { name: '先选择一个模型' })).toBeVisible();
    await expect(panel.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await showChat(app, '订单', [
      { kind: 'step', tool: 'browser_page', action: 'fill_form', input: { fields: [1, 2] }, status: 'failed' },
      { kind: 'ending', reason: 'step_budget' },
    ]);
    await expect(panel.getByRole('button', { name: '填写 2 个字段 失败' })).toBeVisible();
    await expect(panel.getByRole('button', { name: '继续' })).toBeVisible();
  } finally {
    await app.close();
  }
});
