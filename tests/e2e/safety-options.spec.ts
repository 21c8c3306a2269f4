import fs from 'node:fs';
import { expect } from '@playwright/test';
import { test } from '../fixtures/safety/drivers.ts';
import { accessibilityFaults, say } from '../support/panel.ts';
import { act } from '../support/provider.ts';

const SAMPLE = new URL('../fixtures/safety/backup-v1.jsonl', import.meta.url);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return fs.readFileSync(await download.path(), 'utf8');
}

const choose = (options, text) =>
  options
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('sites are blocked and secrets saved as people type them', async ({ app }) => {
  const options = await app.openOptions('safety');
  const site = options.getByRole('textbox', { name: 'Site to block' });
  await site.fill('my bank');
  await site.press('Enter');
  await expect(options.getByRole('alert')).toContainText('“my” is not a site’s address');
  await site.fill(' HTTPS://www.Bank.com/login?x=1, localhost:3000 ');
  await site.press('Enter');
  await button(options, 'Remove localhost:3000').click();

  await button(options, 'Add a secret').click();
  await options.getByLabel('Name', { exact: true }).fill('shop');
  await options.getByLabel('Site', { exact: true }).fill('login.shop.com/in');
  await options.getByLabel('Value').fill('abc');
  await button(options, 'Save').click();
  await expect(options.getByRole('dialog').getByRole('alert')).toContainText('at least 4');
  await options.getByLabel('Value').fill(' abcd1 ');
  await button(options, 'Save').click();
  await expect(options.getByText('{{secret:shop}} · https://login.shop.com')).toBeVisible();
  expect(await accessibilityFaults(options)).toEqual([]);
  expect(await app.rows('secrets')).toEqual([{ name: 'shop', origin: 'https://login.shop.com', value: ' abcd1 ' }]);
  expect(await app.rows('settings')).toContainEqual({ key: 'blockedSites', value: ['bank.com'] });
  await Promise.all([app.clear('secrets'), app.set('blockedSites', []), options.close()]);
});

test('the log says who did what where, is bounded, and can be exported and cleared', async ({
  app,
  viaPanel,
  world,
}) => {
  const old = {
    at: 0,
    conversationId: 'c',
    source: 'external',
    label: 'old',
    tool: 'browser_page',
    action: 'snapshot',
    outcome: 'ok',
  };
  await app.put('activity', { ...old, id: 1 }, { ...old, id: 1_000_000, label: 'recent' });
  world.routes['/'] = '<label>Note <input></label>';
  await viaPanel.chat(`=Try ${world.home()}`, [
    act('navigate', { url: world.home() }),
    act('fill', { name: 'Note', text: 'private words' }),
    act('navigate', { url: world.bank() }),
  ]);
  const options = await app.openOptions('activity');
  await options.getByRole('searchbox').fill('bank');
  await expect(options.getByRole('main').getByRole('listitem')).toHaveText([/Not allowed.*Chat “=Try .*bank\.test/s]);
  expect(await accessibilityFaults(options)).toEqual([]);
  const csv = await saved(options, 'Export');
  expect(csv).toMatch(/panel,"?'=Try .*,fill,home\.test,.*Note.*,ok/);
  expect(csv).toContain('visit: no');
  expect([',old,', ',recent,', 'private words'].filter((text) => csv.includes(text))).toEqual([',recent,']);
  await button(options, 'Clear').click();
  await button(options, 'Delete').click();
  await expect.poll(() => app.rows('activity')).toEqual([]);
  await options.close();
});

test('a backup holds no keys, refuses damage, and brings a chat back whole', async ({
  app,
  viaPanel,
  world,
  panel,
  provider,
}) => {
  const TABLES = ['chats', 'entries', 'stepResults', 'turns', 'runs', 'chatFiles', 'standings', 'siteNotes'];
  const key = 'sk-0123456789abcdef';
  await Promise.all(TABLES.map(app.clear));
  await app.set(`local.key.${provider.url}`, key);
  await app.set('mcpServers', [{ name: 'Mail', url: 'https://mail.test/mcp?api_key=hidden1&v=2', enabled: false }]);
  await app.put('secrets', { name: 'pin', origin: 'https://a.test', value: 'hidden2' });
  await app.put('siteNotes', { site: 'a.test', text: `My key is ${key}`, updatedAt: 1 });
  await viaPanel.attach();
  await viaPanel.chat(`Read ${world.home()}`, [act('navigate', { url: world.home() }), 'I read it.']);
  const entries = await app.rows('entries');
  const options = await app.openOptions('data');
  const backup = await saved(options, 'Save a backup');
  expect(backup).not.toMatch(/sk-0123|hidden\d|local\./);

  await Promise.all([...TABLES.map(app.clear), app.clear('secrets'), app.set('mcpServers', [])]);
  const lines = backup.trimEnd().split('\n');
  for (const [text, problem] of [
    ['name,city\n', 'not a Tabwright backup'],
    [lines.slice(0, -1).join('\n'), 'incomplete'],
    [lines.with(2, lines[2].slice(0, 9)).join('\n'), 'damaged at line 3'],
    [backup.replace('"version":', '"version":9'), 'newer Tabwright'],
  ]) {
    await choose(options, text);
    await expect(options.getByRole('alert')).toContainText(problem);
  }
  expect(await app.rows('chats')).toEqual([]);

  // As an editor on Windows saves it. The second time, everything is there already.
  for (const result of [/Chats: 1\..*Here already: 0/, /Chats: 0\..*Here already: 2/]) {
    await choose(options, `\uFEFF${backup.replaceAll('\n', '\r\n')}`);
    await button(options, 'Restore').click();
    await expect(options.getByRole('status')).toContainText(result);
  }
  await options.close();
  expect(await app.rows('entries')).toEqual(JSON.parse(JSON.stringify(entries)));
  expect(await app.rows('standings')).toMatchObject([
    { sources: ['@file/notes.csv', 'home.test'], card: [], acts: [] },
  ]);
  expect(await app.rows('settings')).toContainEqual({
    key: 'mcpServers',
    value: [{ name: 'Mail', url: 'https://mail.test/mcp?v=2', enabled: false }],
  });
  provider.script = ({ text }) => (text.includes('I read it.') ? 'I remember.' : 'I forgot.');
  await say(panel, 'And then?');
  await expect(panel.getByRole('log')).toContainText('I remember.');
});

test('a backup made by version 1 is restored', async ({ app }) => {
  const options = await app.openOptions('data');
  await choose(options, fs.readFileSync(SAMPLE));
  await options.getByRole('checkbox', { name: 'Also replace my settings' }).uncheck();
  await button(options, 'Restore').click();
  await expect(options.getByRole('status')).toContainText('Chats: 1. Workflows: 1. Site notes: 1.');
  expect(await app.rows('schedules')).toMatchObject([{ nextAt: undefined }]);
  await Promise.all([...['workflows', 'schedules', 'siteNotes'].map(app.clear), options.close()]);
});
