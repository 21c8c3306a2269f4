import { chromium, expect } from '@playwright/test';
import { startMcp } from '../support/mcp.ts';
import { accessibilityFaults, appIn, say, test } from '../support/panel.ts';
import { act, call } from '../support/provider.ts';
import { expectReserved, RESERVE_BEANS, startShop } from '../support/shop.ts';

let shop;
test.beforeEach(async () => (shop = await startShop()));
test.afterEach(() => shop.close());

test('a typed request, two cards, and a task across three pages that the server confirms', async ({
  app,
  panel,
  provider,
}) => {
  await app.set('local.noticeAccepted', false);
  const plan = call('plan', { steps: ['Find the beans', 'Reserve them'] });
  provider.script = [plan, act('navigate', { url: shop.home }), ...RESERVE_BEANS];
  await say(panel, `Reserve two bags of beans for Bergen at ${shop.home}`);

  const notice = panel.getByRole('group', { name: 'Before you start' });
  await expect(notice).toBeVisible();
  await expect(panel.getByRole('status')).toHaveText('Waiting for you');
  await notice.getByRole('button', { name: 'I understand' }).click();
  const allow = panel
    .getByRole('group', { name: 'Work on shop.test?' })
    .getByRole('button', { name: 'Allow', exact: true });
  await expect(allow).toBeEnabled();
  expect(await accessibilityFaults(panel)).toEqual([]);
  expect(shop.requests).toEqual([]);
  await allow.press('Enter');
  await expect(panel.getByRole('textbox', { name: 'Message' })).toBeFocused();

  await expectReserved(panel, shop);
  await expect(panel.getByRole('log').getByRole('listitem')).toHaveText([
    'Find the beans',
    'Reserve them',
    `Open shop.test:${shop.port}`,
    'Click Coffee beans',
    'Fill in Bags 2',
    'Choose in Office Bergen',
    'Click Reserve',
  ]);
});

test.describe('on a site that is always allowed', () => {
  test.beforeEach(async ({ app }) => {
    await app.set('local.noticeAccepted', true);
    await app.set('rememberedGrants', { 'shop.test': 'act' });
  });
  test.afterEach(({ app }) => app.set('rememberedGrants', {}));

  const button = (panel, name) => panel.getByRole('button', { name });
  const activeTitle = (panel) => panel.evaluate(async () => (await chrome.tabs.query({ active: true }))[0].title);

  test('steps open to their detail; the working tab can be jumped to, then closed', async ({
    app,
    panel,
    provider,
  }) => {
    provider.script = [
      call('browser_session', { action: 'create', url: shop.home, title: 'Restock', background: true }),
      act('click', { name: 'Teapots' }),
      act('screenshot'),
      'There are no teapots.',
    ];
    await say(panel, 'Any teapots?');
    await expect(panel.getByRole('log')).toContainText('There are no teapots.');

    await button(panel, 'Click Teapots Failed').click();
    await expect(panel.getByText('error: not_found')).toBeVisible();
    await button(panel, 'Take a screenshot').click();
    const screenshot = panel.getByRole('img', { name: 'Screenshot of the page' });
    await expect.poll(() => screenshot.evaluate((image) => image.naturalWidth)).toBeGreaterThan(300);
    expect(await accessibilityFaults(panel)).toEqual([]);

    expect(await activeTitle(panel)).not.toBe('Harbour Supply');
    await button(panel, /Show the working tab Harbour Supply .*Restock/).click();
    await expect.poll(() => activeTitle(panel)).toBe('Harbour Supply');

    const tab = app.context.pages().find((page) => page.url() === shop.home);
    await Promise.all([
      tab.waitForEvent('close'),
      button(panel, /^Close/)
        .last()
        .click(),
    ]);
    await expect(button(panel, /Show the working tab/)).toHaveCount(0);
  });

  test('"Use this tab", the step limit, Continue, and a proposed note', async ({ app, panel, provider }) => {
    await app.set('budgets', { steps: 3, tokens: 500_000 });
    await app.page.goto(shop.home);
    const [open, fill, choose, reserve, report] = RESERVE_BEANS;
    const note = call('site_note', { text: 'The form is on the product page.' });
    provider.script = [
      open,
      fill,
      choose,
      'One step is left.',
      reserve,
      (request) => ({ ...note, text: report(request) }),
    ];
    await button(panel, 'Use this tab').click();
    await say(panel, 'Reserve two bags for Bergen');
    await expect(panel.getByRole('log')).toContainText('Paused at the step limit');
    await expect(panel.getByText(/· 3 steps ·/)).toBeVisible();
    expect(shop.orders()).toEqual([]);
    await app.set('budgets', undefined);
    await button(panel, 'Continue').click();
    await expectReserved(panel, shop);

    await panel.getByRole('textbox', { name: 'Note' }).fill('Reserve from the product page.');
    await button(panel, 'Save note').click();
    await expect.poll(() => app.rows('siteNotes')).toMatchObject([{ text: 'Reserve from the product page.' }]);
    await app.clear('siteNotes');
  });

  test('a run that is left for a new chat stays in view, and can be stopped there', async ({ panel, provider }) => {
    provider.script = [act('navigate', { url: shop.home }), act('wait', { text: 'Never', timeout: 100_000 })];
    await say(panel, 'Watch the shop');
    await expect(button(panel, 'Wait for Never')).toBeVisible();
    await button(panel, 'New chat').click();
    await button(panel, 'Stop Watch the shop').click();
    await expect(panel.getByRole('list', { name: 'Other work' })).toHaveCount(0);
    await button(panel, 'History').click();
    await panel.getByRole('button', { name: 'Watch the shop', exact: true }).click();
    await expect(button(panel, 'Wait for Never Stopped')).toBeVisible();
  });
});

test("an external agent's work shows with its name, and Stop ends its call", async () => {
  const mcp = await startMcp({ name: 'Build bot' });
  const browser = await chromium.connectOverCDP(await mcp.endpoint());
  try {
    const panel = await appIn(browser.contexts()[0]).openPanel();
    await mcp.page('navigate', { url: shop.home });
    const waiting = mcp.page('wait', { text: 'Never', timeout: 100_000 });
    const runs = panel.getByRole('list', { name: 'Other work' });
    await expect(runs).toContainText(/Build bot\s*External agent · Wait/);
    expect(await accessibilityFaults(panel)).toEqual([]);
    await runs.getByRole('button', { name: 'Stop Build bot' }).click();
    expect((await waiting).data).toMatchObject({ error: 'cancelled' });
    await expect(runs).toHaveCount(0);
  } finally {
    await browser.close();
    await mcp.close();
  }
});
