import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { startChrome } from '../../host/launch/chrome.ts';
import { findBrowser } from '../../host/launch/find-browser.ts';
import { Connection } from '../../host/link/connection.ts';
import { EXTENSION_FOLDER } from '../../host/package-files.ts';
import { EXTENSION_ID } from '../../lib/protocol/identity.ts';
import { makeMachine } from '../support/command-line.ts';
import { devtools } from '../support/devtools.ts';
import { TEST_FLAGS } from '../support/mcp.ts';
import { answerPrompts } from '../support/prompts.ts';
import { startSite } from '../support/site.ts';

test.describe.configure({ mode: 'serial' });

let site, machine, dataDir, chrome, browser, user;
const inOptions = (fn, arg) => browser.evaluateIn('/options.html', fn, arg);
/** What the Connection page says when the user comes back to it. */
const optionsText = () => inOptions(() => (dispatchEvent(new Event('focus')), document.body?.innerText ?? ''));
const kindsAsked = () => user.asked.splice(0).map(({ question }) => question.kind);

function edit(file, from, to) {
  const text = fs.readFileSync(file, 'utf8');
  expect(text).toContain(from);
  fs.writeFileSync(file, text.replace(from, to));
}

test.beforeAll(async () => {
  site = await startSite({ '/': '<h1>Signed in</h1>' });
  machine = makeMachine();
  dataDir = path.join(machine.env.XDG_CONFIG_HOME, 'chromium');
  // Started as a desktop would start it: not by tabwright, and knowing neither Node nor TABWRIGHT_HOME.
  const flags = [`--user-data-dir=${dataDir}`, '--headless', '--enable-unsafe-extension-debugging', ...TEST_FLAGS];
  const quiet = ['--disable-background-networking', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];
  chrome = startChrome(findBrowser(), [...flags, ...quiet], { HOME: machine.dir, PATH: '/usr/bin:/bin' });
  await chrome.send('Extensions.loadUnpacked', { path: EXTENSION_FOLDER });
  await chrome.send('Target.createTarget', { url: `chrome-extension://${EXTENSION_ID}/options.html#connection` });
  browser = devtools(dataDir);
  user = answerPrompts(browser);
});
test.afterAll(async () => {
  await user.stop();
  await chrome.close();
  await machine.close();
  site.close();
});

test('before install, the options and doctor both name the missing host', async () => {
  await expect.poll(optionsText).toMatch(/not installed[^]*tabwright install/);
  const { code, stdout } = await machine.tabwright('doctor');
  expect(stdout).toMatch(/FAIL Chromium: the native host is not registered\s+Fix: Run `tabwright install`/);
  expect(code).toBe(1);
});

test('install connects a browser that is already running', async () => {
  const { stdout } = await machine.tabwright('install');
  expect(stdout).toContain(path.join(machine.home, 'extension'));
  await expect.poll(optionsText).toContain('Connected as “browser-1”');
  expect(await machine.tabwright('doctor')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('"browser-1" is connected'),
  });
});

test('an agent is paired once, and asks for consent in each conversation', async () => {
  for (const expected of [['consent', 'notice', 'pair'], ['consent']]) {
    const agent = await machine.connect('Editor');
    expect((await agent.session('create', { url: site.url() })).text).toContain('Signed in');
    expect(kindsAsked().sort()).toEqual(expected);
    await agent.close();
  }
});

test('a caller cannot skip the prompts by saying that it owns the profile', async () => {
  user.decide = () => false;
  const connection = new Connection(net.connect(machine.entry().address));
  const args = { action: 'create', url: site.url('/claimed') };
  const request = { tool: 'browser_session', args, label: 'Stranger', conversation: 'x', ownsProfile: true };
  expect((await connection.call(request, {})).data.error).toBe('declined');
  connection.close();
  expect(kindsAsked()).toEqual(['pair']);
  expect(site.requests.map(({ path }) => path)).not.toContain('/claimed');
});

test('the name typed in the options is the name that agents see', async () => {
  await inOptions(() => {
    const input = Object.assign(document.querySelector('main input'), { value: ' 工作 laptop ' });
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect.poll(async () => (await machine.json('client', 'list')).active).toBe('工作 laptop');
});

test('when Node has moved, doctor says so and the next MCP server repairs the launcher', async () => {
  for (const file of ['relay.sh', 'installation.json']) {
    edit(path.join(machine.home, 'host', file), process.execPath, '/moved/node');
  }
  process.kill(machine.entry().relayPid, 'SIGKILL');
  await expect.poll(optionsText).toMatch(/does not stay running[^]*tabwright doctor/);
  expect((await machine.tabwright('doctor')).stdout).toMatch(/FAIL Chromium: the native host does not start.*moved/);
  await machine.connect();
  await expect.poll(optionsText).toContain('Connected as “工作 laptop”');
});

test('an old host is named as the side to update, and installing again is enough', async () => {
  edit(path.join(machine.home, 'host/relay.cjs'), 'PROTOCOL = ', 'PROTOCOL = -');
  process.kill(machine.entry().relayPid, 'SIGKILL');
  await expect.poll(optionsText).toContain('is too old for this extension');
  expect(await machine.json('session', 'list')).toMatchObject({
    error: 'version_mismatch',
    _hint: expect.stringContaining('tabwright install'),
  });
  await machine.tabwright('install');
  await expect.poll(optionsText).toContain('Connected as');
});

test('uninstall removes the registration and disconnects', async () => {
  expect((await machine.tabwright('uninstall')).code).toBe(0);
  expect(fs.readdirSync(path.join(dataDir, 'NativeMessagingHosts'))).toEqual([]);
  await expect.poll(optionsText).toContain('not installed');
  expect((await machine.json('session', 'list')).error).toBe('not_connected');
});
