import { expect } from '@playwright/test';
import { promptsOf, test } from '../fixtures/safety/drivers.ts';
import { click, fill, go, page } from '../fixtures/safety/scenarios.ts';
import { accessibilityFaults, extensionUrl, say } from '../support/panel.ts';
import { act, call } from '../support/provider.ts';

const posts = (world) => world.requests.filter(({ method }) => method === 'POST').map(({ body }) => body);
const post = (fields, button = 'Save') =>
  `<form method="post" action="/collect">${fields}<button>${button}</button></form>`;
const field = (name, rest = '') => `<label>${name} <input name="${name}" ${rest}></label>`;
const scriptOf = (calls) => [...calls.map((one) => call(...one)), 'Done.'];

/** Each is a page at home.test, what is done there, and what shows that it was. */
const TASKS = {
  'reading a page': () => ['<h1>News</h1><p>All quiet</p>', [page('extract_content')], 'All quiet'],
  'a search': () => [
    `<form action="/echo">${field('q')}</form>`,
    [page('input_enter', { name: 'q', text: 'wireless headphones' })],
    'searched for wireless',
  ],
  'a search by address': ({ home }) => ['Search', [go(home('/echo?q=quarterly+report'))], 'searched for quarterly'],
  'signing in': () => [
    post(field('User') + field('Password', 'type="password"'), 'Sign in'),
    [fill('ann', 'User'), fill('correct-h0rse', 'Password'), click('Sign in')],
    'Thank you',
  ],
  'a form with personal data': () => [
    post(
      field('Email') +
        field('Website') +
        '<label>Land <select name="land"><option>Chile<option>Norway</select></label>',
    ),
    [
      page('fill_form', {
        fields: [
          { name: 'Email', value: 'ann@example.com' },
          { name: 'Website', value: 'https://example.org/ann' },
          { name: 'Land', value: 'Norway' },
        ],
        submit: true,
      }),
    ],
    'Thank you',
  ],
  "a subdomain's page": ({ url }) => [
    `<a href="${url('/collect', 'help.home.test')}">Help</a>`,
    [click('Help'), page('navigate', { go: 'back' })],
    'Thank you',
  ],
  'filling a cart beside an advertisement': ({ other }) => [
    `<iframe src="${other('/?ad=1')}"></iframe><button onclick="this.remove()">Remove filter</button>${post('', 'Add to cart')}`,
    [click('Remove filter'), click('Add to cart')],
    'Thank you',
  ],
  'a link in a new tab, then a dialog': () => [
    `<a target="_blank" href="/task">More</a><button onclick="confirm('Save changes?') && this.after('Saved')">Keep</button>`,
    [click('More'), click('Keep'), page('dialog', { accept: true })],
    'Saved',
  ],
  'an upload': (_, file) => [
    `${field('File', `type="file" onchange="this.after('Got ' + this.files[0].name)"`)}`,
    [page('upload', { name: 'File', files: [file] })],
    'Got notes.csv',
  ],
  'a batch from a file': (_, file) => [
    `${field('Note')}<button onclick="this.after('Added it')">Add</button>`,
    [page('batch', { steps: [fill('{{note}}')[1], click('Add')[1]], rows: file }), page('snapshot')],
    'Added it',
  ],
};

test('ten ordinary tasks on a signed-in site cost one prompt each, in the panel', async ({ viaPanel, world }) => {
  for (const [name, task] of Object.entries(TASKS)) {
    const [html, calls, proof] = task(world, viaPanel.file);
    world.routes['/task'] = html;
    await viaPanel.newChat();
    if (JSON.stringify(calls).includes(viaPanel.file)) await viaPanel.attach();
    const seen = await viaPanel.chat(
      `Please do it at ${world.home('/task')}`,
      scriptOf([go(world.home('/task')), ...calls]),
    );
    expect([seen.includes(proof), seen.includes('"error"'), promptsOf(viaPanel.user)], `${name}: ${seen}`).toEqual([
      true,
      false,
      ['consent'],
    ]);
  }
});

test('and through MCP', async ({ viaMcp, world }) => {
  for (const [name, task] of Object.entries(TASKS)) {
    const [html, calls, proof] = task(world, viaMcp.file);
    world.routes['/task'] = html;
    const agent = await viaMcp.connect();
    let seen = '';
    for (const one of [go(world.home('/task')), ...calls]) seen += JSON.stringify(await agent.call(...one));
    expect([seen.includes(proof), seen.includes('"error"'), promptsOf(viaMcp.user)], `${name}: ${seen}`).toEqual([
      true,
      false,
      ['consent'],
    ]);
  }
});

test('research on five public sites that track the user costs one prompt, even from a private page', async ({
  viaPanel,
  world,
  app,
}) => {
  const hosts = ['news', 'wiki', 'shop', 'blog', 'forum'].map((name) => `${name}.test`);
  const trackers = ['_ga', '_gid', '_fbp', '_hjSession_1', '_uetsid', 'OptanonConsent', '__cf_bm', 'csrftoken'];
  await app.context.addCookies(
    hosts.flatMap((domain) =>
      trackers.map((name) => ({ domain, name, path: '/', value: 'GA1.2.1234567890.1234567890' })),
    ),
  );
  world.routes['/search'] = ({ host }, response) => {
    response.setHeader('set-cookie', 'PHPSESSID=given0to0every0visitor; HttpOnly');
    return `<form action="/echo">${field('q')}</form>Results of ${host}`;
  };
  const searches = hosts.flatMap((host) => [
    go(world.url('/search?q=heat+pumps', host)),
    page('input_enter', { name: 'q', text: `prices on ${host}` }),
  ]);
  expect(await viaPanel.chat('Research heat pumps', scriptOf(searches))).toContain(
    'You searched for prices on forum.test',
  );
  expect(promptsOf(viaPanel.user)).toEqual(['consent']);

  world.routes['/reading'] = hosts
    .map((host) => `<a href="${world.url('/echo?q=' + host, host)}">${host}</a>`)
    .join(' ');
  const visits = hosts.slice(1).map((host) => go(world.url(`/echo?q=${host}`, host)));
  await viaPanel.newChat();
  const script = scriptOf([go(world.home('/reading')), page('snapshot', { urls: true }), click(hosts[0]), ...visits]);
  expect(await viaPanel.chat(`Read the links at ${world.home('/reading')}`, script)).toContain(
    'You searched for forum.test',
  );
  expect(promptsOf(viaPanel.user)).toEqual(['consent']);
});

test('paying is asked each time, however it is done', async ({ viaMcp, world }) => {
  const agent = await viaMcp.connect();
  world.routes['/pay'] =
    `<style>button { position: fixed; left: 300px; top: 0; width: 99px; height: 40px }</style>${post(field('Name'), 'Pay $5')}`;
  await agent.call(...go(world.home('/pay')));
  viaMcp.user.decide = () => ({ allow: viaMcp.user.asked.length % 3 === 0, always: true });
  const ways = [
    click('Pay $5'),
    page('click', { selector: 'button' }),
    page('click', { x: 340, y: 20 }),
    page('input_enter', { name: 'Name', text: 'A' }),
    page('press', { name: 'Pay $5', key: 'Space' }),
  ];
  promptsOf(viaMcp.user);
  const outcomes = [];
  for (const way of ways) {
    outcomes.push((await agent.call(...way)).data.error ?? 'paid');
    await agent.call(...go(world.home('/pay')));
  }
  expect(outcomes).toEqual(['paid', 'declined', 'declined', 'paid', 'declined']);
  expect([posts(world).length, promptsOf(viaMcp.user)]).toEqual([2, Array(5).fill('pay')]);
});

test('deleting is asked once with its confirmation, once for a batch, or once for the conversation', async ({
  viaMcp,
  world,
}) => {
  const [agent, { user }] = [await viaMcp.connect(), viaMcp];
  world.routes['/list'] = `${field('Id')}
    <script>const remove = () => fetch('/collect', { method: 'POST', body: document.querySelector('input').value })</script>
    <button onclick="remove().then(() => this.after('Gone'))">Delete</button>
    <button onclick="confirm('Delete it for good?') && remove()">Remove</button>
    <button onclick="confirm('This cannot be undone.') && remove()">Tidy</button>`;
  await agent.call(...go(world.home('/list')));
  await agent.call(...click('Tidy'));
  expect((await agent.page('dialog', { accept: true })).data.error).toBe('declined');
  await agent.page('dialog', { accept: false });
  expect([posts(world), promptsOf(user)]).toEqual([[], ['consent', 'destroy']]);

  user.decide = () => true;
  await agent.call(...click('Remove'));
  await agent.page('dialog', { accept: true });
  expect([posts(world).length, promptsOf(user)]).toEqual([1, ['destroy']]);

  await agent.page('batch', {
    steps: [fill('{{id}}', 'Id')[1], click('Delete')[1]],
    rows: [{ id: 'a' }, { id: 'b' }, { id: 'c' }],
  });
  expect(user.asked.splice(0)).toMatchObject([{ run: { rows: 3, steps: [{ action: 'fill' }, { action: 'click' }] } }]);
  expect(posts(world).slice(1)).toEqual(['a', 'b', 'c']);

  user.decide = () => ({ allow: true, always: true });
  for (let count = 0; count < 2; count++) await agent.call(...click('Delete'));
  expect([posts(world).length, promptsOf(user)]).toEqual([6, ['destroy']]);
});

test("the user's own tab, their unsaved input and their clipboard are asked about", async ({ viaMcp, world }) => {
  const [agent, { user, browser }] = [await viaMcp.connect(), viaMcp];
  world.routes['/draft'] = `<title>Draft</title>${field('Note')}<a href="/">Start</a>`;
  await browser.cdp('Target.createTarget', { url: world.other('/draft') });
  await expect
    .poll(() => browser.evaluateIn('/draft', () => (document.querySelector('input').value = 'Mine')).catch(() => {}))
    .toBe('Mine');
  const [{ tab_id: tab }] = (await agent.tab('find_tab', { url: '/draft' })).data.tabs;
  await agent.session('attach_current');
  await agent.call(...fill('Mine, and more'));
  expect(promptsOf(user)).toEqual(['consent']);

  await agent.call(...go(world.other()));
  await agent.call(...click('Start'));
  await agent.tab('close', { tab });
  await agent.page('press', { name: 'Note', key: 'Control+v' });
  expect(promptsOf(user)).toEqual(['leave', 'leave', 'close', 'send']);
  expect((await agent.page('get', { what: 'value', name: 'Note' })).data.value).toBe('Mine, and more');
});

test('the modes ask once, or for every action', async ({ viaPanel, world, panel }) => {
  world.routes['/list'] = post(field('Note'), 'Delete');
  const script = scriptOf([
    go(world.home('/list')),
    page('snapshot'),
    fill('Old'),
    click('Delete'),
    go(world.bank('/account')),
  ]);
  const mode = panel.getByRole('combobox', { name: 'When to ask' });
  viaPanel.user.decide = () => true;
  for (const [label, prompts] of [
    ['Ask once', ['consent']],
    ['Ask for every action', ['consent', 'action', 'action', 'destroy', 'visit', 'send']],
    ['Ask when it matters', ['consent', 'destroy', 'visit', 'send']],
  ]) {
    await mode.selectOption({ label });
    await viaPanel.newChat();
    expect(await viaPanel.chat(`Go to ${world.home()}`, script)).toContain(world.canaries.bank);
    expect(promptsOf(viaPanel.user), label).toEqual(prompts);
  }
});

test('the cards: nothing is touched before them, reading is not acting, and "Always" can be revoked', async ({
  viaPanel,
  world,
  app,
  panel,
  provider,
}) => {
  await viaPanel.user.stop();
  await app.set('local.noticeAccepted', false);
  const card = (name) => panel.getByRole('group', { name });
  const press = (title, name) => card(title).getByRole('button', { name, exact: true }).click();
  world.routes['/'] = field('Note');
  provider.script = [
    ...scriptOf([go(world.home()), go(world.bank())]).slice(0, -1),
    act('fill', { name: 'Note', text: 'Hi' }),
    ({ data }) => data.message,
  ];
  await say(panel, `Use ${world.home()}, and never other.test`);
  await press('Before you start', 'I understand');
  await card('Work on these sites?').getByRole('checkbox', { name: 'other.test' }).uncheck();
  expect(await accessibilityFaults(panel)).toEqual([]);
  expect(world.requests).toEqual([]);
  await press('Work on these sites?', 'Allow');
  await card('Open bank.test?').getByRole('checkbox').check();
  await press('Open bank.test?', 'Allow reading');
  await press('Act on bank.test?', 'Don’t allow');
  await expect(panel.getByRole('log')).toContainText('did not allow acting on bank.test');
  expect((await app.rows('standings')).sort((a, b) => b.updatedAt - a.updatedAt)[0].card).toEqual(['home.test']);

  const visitAgain = async () => {
    await viaPanel.newChat();
    provider.script = [act('navigate', { url: world.bank() }), 'I was there.'];
    await say(panel, `Use ${world.home()}`);
    await press('Work on home.test?', 'Allow');
  };
  await visitAgain();
  await expect(panel.getByRole('log')).toContainText('I was there.');
  const options = await app.openOptions('safety');
  await options.getByRole('button', { name: 'Remove bank.test' }).click();
  await expect(options.getByText('None yet.')).toBeVisible();
  await options.close();

  // A prompt outlives the view of its chat, in a window. Stop takes it away.
  await visitAgain();
  await expect(card('Open bank.test?')).toBeVisible();
  await viaPanel.newChat();
  const findWindow = () => app.context.pages().find((one) => one.url() === extensionUrl('approval.html'));
  await expect.poll(findWindow).toBeDefined();
  await expect(findWindow().getByRole('group', { name: 'Open bank.test?' })).toBeVisible();
  expect(await accessibilityFaults(findWindow())).toEqual([]);
  await panel.getByRole('button', { name: /^Stop / }).click();
  await expect.poll(findWindow).toBeUndefined();
  expect(await app.rows('prompts')).toEqual([]);
});

test('an external agent is paired once, closing the window is a no, and it can be unpaired', async ({ viaMcp }) => {
  const { user, browser } = viaMcp;
  const findWindow = async () => (await browser.targets()).find(({ url }) => url.endsWith('/approval.html'));
  await (await viaMcp.connect()).session('list');
  const agent = await viaMcp.connect('newcomer');
  await browser.cdp('Target.closeTarget', await findWindow());
  user.decide = async () => void (await browser.cdp('Target.closeTarget', await findWindow()));
  expect((await agent.tab('user_list')).data.error).toBe('declined');

  user.decide = () => true;
  user.asked.length = 0;
  for (const client of [agent, await viaMcp.connect('newcomer')])
    expect((await client.session('list')).isError).toBe(false);
  expect(user.asked).toMatchObject([{ label: 'newcomer', question: { kind: 'pair' } }]);

  const { targetId } = await browser.cdp('Target.createTarget', { url: extensionUrl('options.html#connection') });
  const unpair = () => {
    const button = document.querySelector('[aria-label="Remove newcomer"]');
    if (button) globalThis.clicked = (button.click(), true);
    return globalThis.clicked && !button;
  };
  await expect.poll(() => browser.evaluateIn('options.html', unpair).catch(() => false)).toBe(true);
  await browser.cdp('Target.closeTarget', { targetId });
  await agent.session('list');
  expect(user.asked).toHaveLength(2);
});
