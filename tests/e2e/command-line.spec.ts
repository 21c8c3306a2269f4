import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { makeMachine, run } from '../support/command-line.ts';
import { startMcp } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

let site, machine;
const sent = () => site.requests.filter(({ path }) => path === '/sent').map(({ query }) => query.city);

test.beforeAll(async () => {
  site = await startSite({
    '/': '<title>Form</title><form action=/sent><label>City <input name=city></label><button>Send</button></form>',
    '/sent': 'Thanks',
  });
  machine = makeMachine();
  await machine.launch();
});
test.afterAll(async () => {
  await machine.close();
  site.close();
});

test('separate commands carry on in one session', async () => {
  const { stdout } = await machine.tabwright('session', 'create', site.url());
  const [, field] = /textbox "City" \[(e\d+)\]/.exec(stdout);
  expect(JSON.parse(stdout.split('\n')[0])).toHaveProperty('session_id');
  await machine.tabwright('page', 'fill', field, '奥斯陆 "centre"');
  expect((await machine.json('page', 'click', '--name', 'Send')).text).toContain('Thanks');
  expect(sent()).toEqual(['奥斯陆 "centre"']);
});

test('exit codes tell a failed action from wrong usage', async () => {
  await machine.tabwright('session', 'create', site.url());
  const failed = await machine.tabwright('page', 'click', 'e999999');
  expect(failed).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('"error"') });
  expect((await machine.tabwright('page', 'clik')).code).toBe(2);
  expect((await machine.tabwright('page', 'click', '--nth', '-1', '--name', 'Send')).code).toBe(2);
  expect((await machine.tabwright('mcp', '--headless')).code).toBe(2);
  expect(await machine.json('page', 'fill', 'e1')).toMatchObject({ error: 'invalid_input' });
  expect(await machine.tabwright('page', 'fill', '--help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Example:'),
  });
});

test('named files are read, and pictures become files that overwrite nothing', async () => {
  const steps = [
    { action: 'navigate', url: site.url() },
    { action: 'input_enter', name: 'City', text: '{{city}}' },
  ];
  fs.writeFileSync(path.join(machine.dir, 'steps.json'), `\ufeff${JSON.stringify(steps)}`);
  fs.writeFileSync(path.join(machine.dir, 'rows.csv'), 'city\nBergen\nTromsø\n');
  await machine.tabwright('session', 'create', site.url());
  expect(await machine.tabwright('page', 'batch', '@steps.json', '--rows', 'rows.csv')).toMatchObject({ code: 0 });
  expect(sent().slice(-2)).toEqual(['Bergen', 'Tromsø']);

  const shots = [await machine.json('page', 'screenshot'), await machine.json('page', 'screenshot')];
  expect(shots[0].path).not.toBe(shots[1].path);
  for (const shot of shots) expect(fs.statSync(shot.path).size).toBeGreaterThan(500);
});

test('the packed package works by itself, outside the checkout', async () => {
  const root = path.join(import.meta.dirname, '../..');
  // Packing would build again, under the feet of the other tests, so it packs a copy that has no scripts.
  const { scripts, ...manifest } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
  const copy = path.join(machine.dir, 'copy');
  for (const file of manifest.files) fs.cpSync(path.join(root, file), path.join(copy, file), { recursive: true });
  fs.writeFileSync(path.join(copy, 'package.json'), JSON.stringify(manifest));
  const npm = (...args) => run('npm', args, { cwd: machine.dir, env: machine.env });
  const tarball = (await npm('pack', copy)).stdout.trim();
  expect(await npm('install', '--offline', '--prefix', 'user', `./${tarball}`)).toMatchObject({ code: 0 });
  fs.rmSync(copy, { recursive: true });

  const mcp = await startMcp({ bin: path.join(machine.dir, 'user/node_modules/.bin/tabwright') });
  await mcp.session('create', { url: site.url() });
  await mcp.page('input_enter', { name: 'City', text: 'Packed' });
  await mcp.close();
  expect(sent()).toContain('Packed');
});
