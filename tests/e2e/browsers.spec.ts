import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { makeMachine } from '../support/command-line.ts';
import { BIN } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';
import { startSshd } from '../support/sshd.ts';

test.describe.configure({ mode: 'serial' });

let site, machine, work, personal;
const client = (agent, action, name) => agent.call('browser_client', { action, name });
const urlsIn = async (browser) => (await browser.targets()).map(({ url }) => url);

test.beforeAll(async () => {
  site = await startSite({
    '/': ({ query }) => `<title>${query.who}</title><form action=/sent><input type=hidden name=who value=${query.who}>
      <label>Note <input name=note></label></form><label>File <input type=file></label>`,
    '/sent': 'Thanks',
    '/hang': () => undefined,
  });
  machine = makeMachine();
  work = await machine.launch('--name', 'work');
  personal = await machine.launch();
});
test.afterAll(async () => {
  await machine.close();
  site.close();
});

test('with two browsers nothing is guessed, and each agent keeps its own choice', async () => {
  const [first, second] = await Promise.all([machine.connect(), machine.connect()]);
  const refused = await first.session('create', { url: site.url('/?who=nobody') });
  expect(refused.data.error).toBe('choose_browser');
  expect(refused.data.message).toContain('"work", "browser-2"');
  expect(site.requests).toEqual([]);
  expect((await client(first, 'use', 'wrok')).data._hint).toContain('"work"');

  await client(first, 'use', 'work');
  await client(second, 'use', 'browser-2');
  await first.session('create', { url: site.url('/?who=first') });
  await second.session('create', { url: site.url('/?who=second') });
  expect(await urlsIn(work)).toContain(site.url('/?who=first'));
  expect(await urlsIn(work)).not.toContain(site.url('/?who=second'));
  expect(await urlsIn(personal)).toContain(site.url('/?who=second'));
  expect((await client(first, 'status')).data).toEqual({
    active: 'work',
    clients: ['work', 'browser-2'].map((name) => ({ name, connected: true })),
  });
});

test('the command line remembers its browser, and --client is for one call', async () => {
  expect((await machine.tabwright('session', 'list')).code).toBe(1);
  await machine.tabwright('client', 'use', 'work');
  await machine.tabwright('session', 'create', site.url('/?who=once'), '--client', 'browser-2');
  await machine.tabwright('session', 'create', site.url('/?who=again'));
  expect(await urlsIn(personal)).toContain(site.url('/?who=once'));
  expect(await urlsIn(work)).toContain(site.url('/?who=again'));
});

test('four agents work at once with no crosstalk', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const sessions = await Promise.all(
    names.map(async (who) => {
      const agent = await machine.connect(who);
      await client(agent, 'use', 'work');
      const { data } = await agent.session('create', { url: site.url(`/?who=${who}`), background: true });
      for (const round of [1, 2, 3]) {
        expect((await agent.page('get', { what: 'title' })).data.value).toBe(who);
        await agent.page('input_enter', { name: 'Note', text: who + round });
        await agent.page('navigate', { url: site.url(`/?who=${who}`) });
      }
      return { agent, id: data.session_id };
    }),
  );
  const sent = site.requests.filter(({ path }) => path === '/sent').map(({ query }) => `${query.who}:${query.note}`);
  expect(sent.sort()).toEqual(names.flatMap((who) => [1, 2, 3].map((round) => `${who}:${who}${round}`)));

  const [{ agent }, other] = sessions;
  expect((await agent.page('snapshot', { session: other.id })).data.error).toBe('session_busy');
  await other.agent.close();
  const statusOfOther = async () =>
    (await agent.session('list')).data.sessions.find(({ session_id }) => session_id === other.id).status;
  await expect.poll(statusOfOther).toBe('available');
});

test('a browser on another machine joins over SSH, and reads files from this one', async () => {
  const laptop = makeMachine();
  const sshd = await startSshd(laptop.dir);
  try {
    const command = `echo Welcome; TABWRIGHT_HOME=${machine.home} ${process.execPath} ${BIN}`;
    const reach = [sshd.target, '--command', command, ...sshd.options.flatMap((option) => ['-o', option])];
    const unchosen = await laptop.tabwright('remote', 'add', 'desk', ...reach);
    expect(unchosen).toMatchObject({ code: 1, stderr: expect.stringContaining('Several browsers') });
    expect((await laptop.tabwright('remote', 'add', 'desk', ...reach, '--client', 'work')).code).toBe(0);

    const agent = await laptop.connect();
    expect((await client(agent, 'list')).data.clients).toEqual([
      { name: 'desk', connected: true, remote: sshd.target },
    ]);
    await agent.session('create', { url: site.url('/?who=remote') });
    expect(await urlsIn(work)).toContain(site.url('/?who=remote'));

    fs.writeFileSync(path.join(laptop.dir, 'local.txt'), 'here');
    await laptop.tabwright('session', 'create', site.url('/?who=upload'));
    expect((await laptop.tabwright('page', 'upload', '--name', 'File', 'local.txt')).code).toBe(0);
    expect(await work.evaluateIn('who=upload', () => document.querySelector('[type=file]').files[0].text())).toBe(
      'here',
    );

    process.kill(machine.entry().relayPid, 'SIGKILL');
    await expect.poll(async () => (await agent.page('get', { what: 'title' })).data.value).toBe('remote');

    sshd.close();
    expect((await laptop.tabwright('doctor')).stdout).toMatch(/FAIL "desk" is not connected.*Connection refused/);
    await laptop.tabwright('remote', 'remove', 'desk');
    expect((await laptop.json('client', 'list')).clients).toEqual([]);
  } finally {
    sshd.close();
    await laptop.close();
  }
});

test('after a kill of the host or the worker, the next call works in the same session', async () => {
  const agent = await machine.connect();
  await client(agent, 'use', 'work');
  await agent.session('create', { url: site.url('/?who=survivor') });
  const title = async () => (await agent.page('get', { what: 'title' })).data;
  for (let kill = 0; kill < 8; kill++) {
    process.kill(machine.entry().relayPid, 'SIGKILL');
    expect(await title()).toMatchObject({ value: 'survivor' });
  }
  await work.killWorker();
  await expect.poll(() => machine.entry().leftAt).toBeDefined();
  const waiting = title();
  await work.wakeWorker();
  expect(await waiting).toMatchObject({ value: 'survivor' });
  expect(fs.readdirSync(path.join(machine.home, 'browsers')).filter((file) => file.endsWith('.sock'))).toHaveLength(2);
  expect(fs.statSync(path.join(machine.home, 'browsers')).mode & 0o777).toBe(0o700);
});

test('a call in flight when the host dies is reported as in doubt, and is not repeated', async () => {
  const agent = await machine.connect();
  await client(agent, 'use', 'work');
  const inFlight = agent.session('create', { url: site.url('/hang') });
  const arrivals = () => site.requests.filter(({ path }) => path === '/hang').length;
  await expect.poll(arrivals).toBe(1);
  process.kill(machine.entry().relayPid, 'SIGKILL');
  expect((await inFlight).data.error).toBe('in_doubt');
  expect((await agent.session('list')).isError).toBe(false);
  expect(arrivals()).toBe(1);
});

test('when the chosen browser has gone, its call fails and the next goes to the survivor', async () => {
  const agent = await machine.connect();
  await client(agent, 'use', 'work');
  await work.close();
  const { data } = await agent.session('create', { url: site.url('/?who=lost') });
  expect(data).toMatchObject({ error: 'not_connected', _hint: expect.stringContaining('"browser-2"') });
  expect(site.requests.map(({ query }) => query.who)).not.toContain('lost');
  await agent.session('create', { url: site.url('/?who=moved') });
  expect(await urlsIn(personal)).toContain(site.url('/?who=moved'));
});
