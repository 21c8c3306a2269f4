import { test as base, expect } from '@playwright/test';
import { makeMachine } from '../support/command-line.ts';
import { startSite } from '../support/site.ts';
import { namedPages, stripOf } from '../support/strip.ts';

const test = base.extend({
  world: [
    async ({}, use) => {
      const machine = makeMachine();
      const site = await startSite({
        ...namedPages('home', 'a', 'b', 'c', 'd'),
        '/opener': `<a href="/a" target="_blank">Tab</a><button onclick="open('/b', '', 'popup')">Window</button>`,
        '/draft': `<input aria-label="Note"><script>onbeforeunload = (event) => event.preventDefault()</script>`,
        '/file': (_, response) => (response.setHeader('content-disposition', 'attachment; filename=x.txt'), 'x'),
        '/broken': (_, response) => void response.destroy(),
      });
      const browser = await machine.launch();
      await use({ machine, browser, strip: stripOf(browser, site), agent: await machine.connect('first') });
      await machine.close();
      site.close();
    },
    { scope: 'worker' },
  ],
  strip: async ({ world: { strip, agent } }, use) => {
    await strip.reset();
    await use(strip);
    for (const { session_id } of (await agent.session('list')).data.sessions)
      await agent.session('close', { session: session_id });
  },
  agent: ({ world }, use) => use(world.agent),
  /** Creates a session at a named page. */
  create: ({ strip, agent }, use) =>
    use(async (name, options, by = agent) => {
      const { data } = await by.session('create', { url: strip.urlOf(name), title: 'S', ...options });
      expect(data.error).toBeUndefined();
      return data;
    }),
});

const titleOf = async (agent, input) => {
  const { data } = await agent.page('get', { what: 'title', ...input });
  return data.value ?? data.error;
};

test('a session is one group, whose tabs can be listed, moved, switched and closed', async ({
  agent,
  strip,
  create,
}) => {
  const { session_id, tab_id: a } = await create('a', { color: 'green' });
  const opened = await agent.tab('open', { url: strip.urlOf('b') });
  expect(opened.text).toContain('Page b');
  const b = opened.data.tab_id;
  await agent.session('rename', { title: 'Trip' });
  expect((await agent.tab('move', { tab: b, index: 0 })).data.index).toBe(0);
  expect(await strip.layout()).toEqual(['home', 'Trip:b', 'Trip:a']);
  expect((await strip.tabs())[1].group.color).toBe('green');
  expect((await agent.tab('list')).data).toMatchObject({
    session_id,
    tabs: [{ tab_id: b, title: 'b', target: true }, { tab_id: a }],
  });
  expect((await agent.tab('user_list')).data.tabs).toMatchObject([{ title: 'home' }]);
  expect((await agent.tab('find_tab', { url: '/B' })).data.tabs).toMatchObject([{ tab_id: b }]);

  await agent.tab('activate', { tab: a });
  expect(await strip.shown()).toBe('a');
  await strip.do('tabs.update', b, { active: true });
  expect((await agent.tab('active')).data.tab_id).toBe(a);
  expect((await agent.tab('close')).data).toMatchObject({ closed: [a], target: b });
  expect(await titleOf(agent)).toBe('b');
  await agent.session('close');
  expect(await strip.layout()).toEqual(['home']);
  expect(await titleOf(agent)).toBe('no_session');
});

test('a failed load, a refused address and a download leave no tab or group', async ({ agent, strip }) => {
  expect((await agent.session('create', { url: strip.urlOf('broken') })).data.error).toBe('navigation_failed');
  expect((await agent.session('create', { url: 'chrome://settings' })).data.error).toBe('blocked');
  expect((await agent.session('create', { url: strip.urlOf('file') })).data).toEqual({
    download: { state: 'complete', path: expect.any(String) },
  });
  expect(await strip.layout()).toEqual(['home']);
  expect((await agent.session('list')).data.sessions).toEqual([]);
});

test("closing puts the user's tabs back: in place, in their own group, still pinned", async ({ agent, strip }) => {
  const [a, b, c, d, pinned] = await strip.open('a', 'b', 'c', 'd', 'x/a');
  await strip.group('Pair', [a, b]);
  await strip.group('Lone', [d]);
  await strip.do('tabs.update', pinned, { pinned: true });
  await strip.do('tabs.update', c, { active: true });
  const before = await strip.layout();
  expect((await agent.session('attach_current', { title: 'S' })).text).toContain('Page c');
  const { data } = await agent.tab('attach_batch', { tabs: [d, a, pinned, 1] });
  expect(data).toMatchObject({ attached: 3, skipped: [{ tab_id: 1, error: 'no_tab' }] });
  expect((await strip.layout()).sort()).toEqual(['Pair:b', 'S:a', 'S:c', 'S:d', 'home', 'x/a']);
  await agent.tab('open', { url: strip.urlOf('home') });
  expect((await agent.session('close')).data).toMatchObject({ tabs_closed: 1, tabs_returned: 4 });
  expect(await strip.layout()).toEqual(before);
  expect((await strip.tabs())[0].pinned).toBe(true);
});

test('a session with no url is a lasting group with no blank tab', async ({ agent, strip }) => {
  const [a, b] = await strip.open('a', 'b');
  await agent.session('create', { title: 'Reading' });
  expect(await strip.layout()).toEqual(['home', 'a', 'b']);
  await agent.tab('attach_batch', { tabs: [a, b] });
  await agent.tab('detach', { tab: a });
  expect(await strip.layout()).toEqual(['home', 'a', 'Reading:b']);
  expect((await agent.session('list')).data.sessions).toMatchObject([{ keep_alive: true, tab_count: 1 }]);
  expect(await titleOf(agent, { tab: a })).toBe('no_tab');
});

test('when the user closes or takes a tab, the agent is told once and never lands on another unawares', async ({
  agent,
  strip,
  create,
}) => {
  await create('d', { title: 'Older' });
  const { tab_id: a } = await create('a');
  const open = async (name) => (await agent.tab('open', { url: strip.urlOf(name) })).data.tab_id;
  const [b, c] = [await open('b'), await open('c')];
  const listed = async () => (await agent.tab('list')).data.tabs.length;
  for (const [change, tab, left, next] of [
    ['tabs.remove', c, 3, 'b'],
    ['tabs.ungroup', b, 2, 'a'],
    ['tabs.remove', a, 1, 'd'],
  ]) {
    await strip.do(change, tab);
    await expect.poll(listed).toBe(left);
    expect([await titleOf(agent), await titleOf(agent)]).toEqual(['tab_closed', next]);
  }
  expect(await titleOf(agent, { tab: b })).toBe('no_tab');

  const { groupId } = (await strip.tabs()).find(({ group }) => group);
  await strip.do('tabs.group', { tabIds: b, groupId });
  await expect.poll(listed).toBe(2);
  await agent.session('close');
  expect(await strip.layout()).toEqual(['home', 'b']);
});

test('a group that is dragged to another window is still the session', async ({ agent, strip, create }) => {
  await create('a');
  const { id: windowId } = await strip.do('windows.create', { url: strip.urlOf('c') });
  await strip.do('tabGroups.move', (await strip.tabs()).find(({ group }) => group).groupId, { windowId, index: -1 });
  expect(await titleOf(agent)).toBe('a');
  await agent.tab('open', { url: strip.urlOf('b') });
  expect(await strip.layout()).toEqual(['home', 'c', 'S:a', 'S:b']);
  await strip.do('windows.remove', windowId);
});

test('conversations keep to their own groups, and take over those that are left', async ({
  world,
  agent,
  strip,
  create,
}) => {
  const other = await world.machine.connect('second');
  const [mine, theirs] = await Promise.all([create('a', { title: 'A' }), create('b', { title: 'B' }, other)]);
  expect([await titleOf(agent), await titleOf(other)]).toEqual(['a', 'b']);
  expect(new Set((await strip.tabs()).map(({ group }) => group?.color)).size).toBe(3);
  const [session, tab] = [theirs.session_id, theirs.tab_id];
  const status = async () => (await agent.session('list')).data.sessions.find(({ title }) => title === 'B').status;
  expect(await status()).toBe('busy');
  const tries = [
    agent.page('snapshot', { session }),
    agent.session('close', { session }),
    agent.session('attach', { session }),
    agent.tab('attach', { tab }),
    agent.tab('close', { tab }),
  ];
  for (const { data } of await Promise.all(tries)) expect(data.error).toBe('session_busy');
  expect(await titleOf(agent, { tab })).toBe('no_tab');

  await agent.session('release');
  const isAttached = (id) =>
    strip.do('debugger.sendCommand', { tabId: id }, 'Page.getFrameTree').then(
      () => true,
      () => false,
    );
  await expect.poll(() => isAttached(mine.tab_id)).toBe(false);
  expect(await isAttached(tab)).toBe(true);
  expect(await titleOf(agent, { session: mine.session_id })).toBe('no_session');
  await other.close();
  await expect.poll(status).toBe('available');
  expect((await agent.session('attach', { session })).data.tabs).toMatchObject([{ tab_id: tab }]);
  expect(await titleOf(agent)).toBe('b');
});

test('sessions that one conversation creates at once each get their own page', async ({ agent, create }) => {
  const made = await Promise.all(['a', 'b', 'c'].map((name) => create(name)));
  for (const [index, { session_id }] of made.entries())
    expect(await titleOf(agent, { session: session_id })).toBe('abc'[index]);
});

test("pop-ups join a background session without taking the user's focus", async ({ agent, strip, create }) => {
  await create('opener', { background: true });
  await agent.page('click', { name: 'Tab' });
  expect((await strip.layout()).sort()).toEqual(['S:a', 'S:opener', 'home']);
  expect(await strip.shown()).toBe('home');
  await agent.tab('close');
  expect((await agent.page('click', { name: 'Window' })).text).toContain('Page b');
  expect((await agent.session('close')).data.tabs_closed).toBe(2);
  expect(await strip.layout()).toEqual(['home']);
});

test('past 20 tabs the least recently used goes, but not one that is shown or holds input', async ({
  agent,
  strip,
  create,
}) => {
  const { tab_id: shown } = await create('a', { background: true });
  await strip.do('tabs.update', shown, { active: true });
  const open = async (url) => (await agent.tab('open', { url })).data;
  await open('about:blank');
  await agent.page('navigate', { url: strip.urlOf('draft') });
  await agent.page('eval', { script: 'onbeforeunload = null' });
  await agent.page('fill', { name: 'Note', text: 'unsent' });
  const [reused, oldest] = [await open('about:blank'), await open('about:blank')];
  for (let count = 4; count < 20; count++) expect((await open('about:blank')).closed_tabs).toBeUndefined();
  await titleOf(agent, { tab: reused.tab_id });
  expect((await open('about:blank')).closed_tabs).toMatchObject([{ tab_id: oldest.tab_id }]);
  expect(await strip.tabs()).toHaveLength(21);
});

test('a tab that asks whether to leave is not reported as closed', async ({ agent, strip, create }) => {
  await create('draft');
  await agent.page('fill', { name: 'Note', text: 'unsent' });
  expect((await agent.session('close')).data.error).toBe('dialog_open');
  expect(await strip.layout()).toEqual(['home', 'S:draft']);
  await agent.page('dialog', { accept: true });
  await expect.poll(strip.layout).toEqual(['home']);
});

test('discarded and frozen tabs are woken, with the user left where they were', async ({ agent, strip }) => {
  const [a, b] = await strip.open('a', 'x/b');
  await agent.tab('attach_batch', { tabs: [a, b] });
  await strip.do('tabs.discard', a);
  expect(await titleOf(agent)).toBe('a');

  await strip.do('debugger.attach', { tabId: b }, '1.3');
  await strip.do('debugger.sendCommand', { tabId: b }, 'Page.setWebLifecycleState', { state: 'frozen' });
  await strip.do('debugger.detach', { tabId: b });
  await expect.poll(async () => (await strip.do('tabs.get', b)).frozen).toBe(true);
  expect(await titleOf(agent, { tab: b })).toBe('b');
  expect(await strip.shown()).toBe('home');
});

test('sessions outlive the worker', async ({ world: { browser }, agent, strip, create }) => {
  const { session_id } = await create('a');
  await agent.tab('open', { url: strip.urlOf('b') });
  await browser.killWorker();
  await browser.wakeWorker();
  await expect.poll(() => titleOf(agent)).toBe('b');
  expect((await agent.session('list')).data.sessions).toMatchObject([{ session_id, status: 'owned', tab_count: 2 }]);
});
