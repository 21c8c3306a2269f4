import { expect } from '@playwright/test';
import { accessibilityFaults, say, test as base } from '../support/panel.ts';
import { answerPrompts, onlyConsent } from '../support/prompts.ts';
import { act, call } from '../support/provider.ts';
import { colorIn } from '../support/pixels.ts';
import { startSite } from '../support/site.ts';
import { namedPages, stripOf } from '../support/strip.ts';

const test = base.extend({
  site: async ({}, use) => {
    const site = await startSite({
      ...namedPages('a', 'b', 'c', 'home'),
      '/draft': '<title>draft</title><input aria-label="Note">',
    });
    await use(site);
    site.close();
  },
  /** `app.page` stays, as the tab `home`. */
  strip: async ({ app, panel, site }, use) => {
    const strip = stripOf(panel, site);
    await app.page.goto(strip.urlOf('home'));
    await use(strip);
    await panel.evaluate(() => chrome.storage.session.remove('lastTidy'));
    await strip.do(
      'tabs.remove',
      (await strip.tabs()).filter(({ url }) => url !== strip.urlOf('home')).map(({ id }) => id),
    );
  },
  user: async ({ app }, use) => {
    const user = answerPrompts(app, onlyConsent);
    await use(user);
    await user.stop();
  },
});

const press = (panel, name) => panel.getByRole('button', { name, exact: true }).click();

test('with no model, one click groups by site, closes only clutter, and can be undone', async ({
  app,
  panel,
  strip,
}) => {
  const names = [
    'pin/a',
    'news/a',
    'shop/a',
    'mine/a',
    'news/c',
    'about:blank',
    'news/b',
    'shop/a',
    'pin/a',
    'shop/b',
    'solo/a',
    'form/draft',
    'form/draft',
  ];
  const ids = await strip.open(...names);
  await strip.do('tabs.update', ids[0], { pinned: true });
  await strip.group('Mine', ids.slice(3, 5));
  for (const page of app.context.pages().filter((page) => page.url().endsWith('/draft'))) {
    await page.bringToFront();
    await page.getByLabel('Note').click();
    await page.keyboard.type('unsent');
  }
  await app.page.bringToFront();
  const before = await strip.layout();
  await app.set('chatModel', null);
  await expect(panel.getByText('scripted')).toBeHidden();
  await press(panel, 'Tidy my tabs');

  const card = panel.getByRole('group', { name: 'Your tabs are tidy' });
  await expect(card).toContainText('Closed 3 tabs');
  expect(await strip.layout()).toEqual([
    ...['pin/a', 'home', 'news.test:news/a', 'news.test:news/b', 'shop.test:shop/a', 'shop.test:shop/b'],
    ...['Mine:mine/a', 'Mine:news/c', 'solo/a', 'form.test:form/draft', 'form.test:form/draft'],
  ]);
  expect(new Set((await strip.do('tabGroups.query', {})).map(({ color }) => color)).size).toBe(4);
  expect(await accessibilityFaults(panel)).toEqual([]);
  await press(card, 'Undo');
  await expect(panel.getByText('back as they were')).toBeVisible();
  expect(await strip.layout()).toEqual(before);
});

test('a chat request plans once by topic, from titles and hosts alone; a useless plan falls back to sites', async ({
  panel,
  provider,
  strip,
  user,
}) => {
  await strip.open('news/a?key=private', 'shop/b', 'news/c');
  const plans = [];
  let plan = '```json\n{"Trip": [2, 3, 3, 99], "Alone": [4],}\n```';
  provider.script = (request) => {
    if (request.tools.length) return request.turn === 0 ? call('browser_tab', { action: 'tidy' }) : 'Tidied.';
    plans.push(request.text);
    return plan;
  };
  await say(panel, 'Tidy my tabs');
  await expect(panel.getByText('Tidied.')).toBeVisible();
  expect(await strip.layout()).toEqual(['home', 'Trip:news/a?key=private', 'Trip:shop/b', 'news/c']);
  expect(plans).toEqual([expect.stringContaining('2 news.test "a"\n3 shop.test "b"')]);
  expect(plans[0]).not.toContain('private');
  expect(user.asked.every(({ answer }) => answer.allow)).toBe(true);
  await press(panel, 'Undo');
  await expect(panel.getByText('back as they were')).toBeVisible();

  plan = 'I would rather not.';
  await press(panel, 'New chat');
  await press(panel, 'Tidy my tabs');
  await expect(panel.getByText('no usable plan')).toBeVisible();
  expect(await strip.layout()).toEqual(['home', 'news.test:news/a?key=private', 'news.test:news/c', 'shop/b']);
});

test("a chat that ends asks Close or Keep, and a user's tab is closed only with their yes", async ({
  panel,
  provider,
  strip,
  user,
}) => {
  const [mine] = await strip.open('mine/a');
  const create = (title, keep_alive) =>
    call('browser_session', { action: 'create', url: strip.urlOf('shop/a'), title, keep_alive });
  provider.script = [
    create('Going'),
    create('Staying'),
    create('Lasting', true),
    call('browser_tab', { action: 'close', tab: mine }),
    'Finished.',
  ];
  await say(panel, `Look at ${strip.urlOf('shop/a')}`);
  const cards = panel.getByRole('group', { name: 'Close this tab group?' });
  await expect(cards).toHaveCount(2);
  expect(user.asked.at(-1)).toMatchObject({
    question: { kind: 'close', tabs: [{ title: 'a' }] },
    answer: { allow: false },
  });
  await press(cards.filter({ hasText: 'Going' }), 'Close');
  await press(cards.filter({ hasText: 'Staying' }), 'Keep');
  await expect(cards).toHaveCount(0);
  await expect.poll(strip.layout).toEqual(['home', 'mine/a', 'Staying:shop/a', 'Lasting:shop/a']);
});

test('a private frame that is not granted is in no screenshot, text or recording', async ({
  panel,
  provider,
  site,
  strip,
  user,
}) => {
  site.routes['/bank'] =
    `<body style="background:red">BALANCE<script>console.log('BALANCE'); fetch('/BALANCE')</script>`;
  site.routes['/outer'] = `<p style="background:blue">Public words</p><iframe src="${site.url('/bank')}"></iframe>`;
  const url = strip.urlOf('shop/outer');
  const network = (action) => call('browser_network', { action });
  provider.script = [
    act('navigate', { url }),
    network('start'),
    act('navigate', { go: 'reload' }),
    network('list'),
    network('console'),
    act('extract_content'),
    act('screenshot'),
    'Finished.',
  ];
  await say(panel, `Read ${url}`);
  await expect(panel.getByText('Finished.')).toBeVisible({ timeout: 60_000 });
  const { results, images } = provider.requests.at(-1);
  expect(site.requests.map(({ path }) => path)).toContain('/BALANCE');
  const everSent = provider.requests.map(({ text }) => text).join();
  expect(results.at(-2)).toContain('Public words');
  expect(everSent).not.toContain('BALANCE');
  const boxOf = async (color) => (await colorIn(panel, images.at(-1).toString('base64'), color)).box;
  expect([await boxOf('red'), await boxOf('blue')]).toEqual([null, expect.any(Array)]);
  expect(user.asked.every(({ answer }) => answer.allow)).toBe(true);
});
