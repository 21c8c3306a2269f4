import fs from 'node:fs';
import { expect } from '@playwright/test';
import { contactsApp, page, pagedOrders, ticketsApp } from '../fixtures/bulk.ts';
import { accessibilityFaults, say, test } from '../support/panel.ts';
import { answerPrompts } from '../support/prompts.ts';
import { act } from '../support/provider.ts';
import { startSite } from '../support/site.ts';

let site, tickets, contacts, user;
test.beforeEach(async ({ app }) => {
  [tickets, contacts] = [ticketsApp(), contactsApp()];
  site = await startSite({ ...tickets.routes, ...contacts.routes, '/orders': pagedOrders(25, 10) });
  user = answerPrompts(app);
});
test.afterEach(async ({ app }) => {
  await user.stop();
  site.close();
  for (const table of ['jobs', 'workflows', 'schedules']) await app.clear(table);
});

const button = (within, name) => within.getByRole('button', { name, exact: true });

async function downloaded(view, control) {
  const [download] = await Promise.all([view.waitForEvent('download'), control.click()]);
  return fs.readFileSync(await download.path(), 'utf8');
}

const addContact = (url = site.url('/contacts')) => ({
  name: 'add',
  description: '',
  updatedAt: 1,
  inputs: [{ name: 'name', default: 'Ana' }],
  steps: [
    { action: 'navigate', url },
    { action: 'fill_form', fields: [{ name: 'Name', value: '{{name}}' }], submit: 'Add' },
  ],
});

test('with no model, the panel exports and previews a list, and saves the page as Markdown', async ({ app, panel }) => {
  await app.set('chatModel', null);
  await app.page.goto(site.url('/orders'));
  await button(panel, 'Export table').click();
  const card = panel.getByRole('group', { name: 'Orders' });
  await expect(card).toContainText('The whole list. Rows: 25');
  await expect(card.getByRole('row').nth(1)).toHaveText(/A00000\s*Customer 0/);
  expect(await accessibilityFaults(panel)).toEqual([]);
  await button(panel, 'Page as Markdown').click();
  await expect(button(panel, 'orders.md')).toBeVisible();
  expect(await (await app.openPanel()).evaluate(() => chrome.tabGroups.query({}))).toEqual([]);
});

test('what the user does is recorded, without the password, and /name replays it', async ({ app, panel }) => {
  site.routes['/gate'] = page(
    'Gate',
    '<form action="/" method="post"><label>Password <input type="password" name="pw"></label><button>Enter</button></form>',
  );
  const tab = app.page;
  await tab.goto(site.url('/gate'));
  await say(panel, '/record');
  const recorder = panel.getByRole('group', { name: 'Recording this tab' });
  await recorder.waitFor();
  await tab.getByLabel('Password').pressSequentially('hunter22');
  await tab.keyboard.press('Enter');
  // A person takes a moment to read each new page.
  const recorded = async (count) => expect(recorder).toContainText(`${count} steps`);
  await tab.getByRole('link').hover();
  await recorded(3);
  await tab.getByRole('link').click();
  await tab.getByLabel('Subject').click();
  await tab.keyboard.type('Jam');
  await tab.getByLabel('Team').press('ArrowDown');
  await tab.getByText('Urgent').click();
  await button(tab, 'Create').click();
  await recorded(8);
  await recorder.getByLabel('Name').fill('new ticket');
  await button(recorder, 'Stop and save').click();
  await panel.getByLabel('It needs the secret').fill('hunter22');
  await button(panel, 'Save secret').click();
  expect(JSON.stringify(await app.rows('workflows'))).not.toContain('hunter22');

  await say(panel, '/new-ticket No coffee');
  await expect(panel.getByRole('dialog').getByLabel('team')).toHaveValue('Support');
  await button(panel.getByRole('dialog'), 'Run').click();
  await expect(panel.getByRole('group', { name: 'new-ticket' })).toContainText('Done');
  expect(tickets.saved).toEqual(
    ['Jam', 'No coffee'].map((subject) => ({ subject, details: '', team: 'Support', urgent: 'on' })),
  );
  expect(site.requests.filter(({ body }) => body === 'pw=hunter22')).toHaveLength(2);
});

test("/save keeps the agent's steps, and a run over a file shows progress, stops and goes on", async ({
  panel,
  provider,
}) => {
  provider.script = [
    act('navigate', { url: site.url('/contacts') }),
    act('fill_form', { fields: [{ name: 'Name', value: 'Ana' }], submit: true }),
    'Added.',
  ];
  await say(panel, `Add Ana at ${site.url('/contacts')}`);
  await panel.getByText('Added.').waitFor();
  await say(panel, '/save add');
  await panel.getByText('Run it with /add').waitFor();

  async function runOverFile() {
    await say(panel, '/add');
    await panel
      .getByLabel('Or once for each row')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('Name\nb\nc\nd\n') });
    await button(panel.getByRole('dialog'), 'Run').click();
  }
  const card = panel.getByRole('group', { name: 'add', exact: true }).first();
  contacts.onPost = ({ name }) => name === 'c' && new Promise(() => {});
  await runOverFile();
  await expect.poll(() => contacts.saved.length).toBe(3);
  await expect(card.getByRole('progressbar')).toHaveAttribute('max', '3');
  await button(card, 'Stop').click();
  await expect(card).toContainText('Stopped');
  await runOverFile();
  await expect(card).toContainText('2 of 3 rows are done.');
  await expect(card).toContainText('check them: 2');
  expect(contacts.saved.map(({ name }) => name)).toEqual(['Ana', 'b', 'c', 'd']);
  expect(provider.requests).toHaveLength(3);
});

test('the options import, edit and export a workflow', async ({ app }) => {
  const options = await app.openOptions('workflows');
  const { updatedAt, ...definition } = addContact();
  const choose = (json) =>
    options
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(json)) });
  await choose({ ...definition, steps: [{ action: 'clik' }] });
  await expect(options.getByRole('alert')).toContainText('Step 1');
  await choose(definition);
  await button(options, 'Edit add').click();
  await options.getByLabel('Name', { exact: true }).fill('add contact');
  await button(options, 'Add a step').click();
  await options.getByRole('textbox', { name: 'step 3' }).fill('{"action":"wait","text":"{{name}}"}');
  await button(options, 'Move step 3 up').click();
  expect(await accessibilityFaults(options)).toEqual([]);
  await button(options, 'Save').click();
  const steps = definition.steps.toSpliced(1, 0, { action: 'wait', text: '{{name}}' });
  expect(JSON.parse(await downloaded(options, button(options, 'Export add-contact')))).toEqual({
    ...definition,
    name: 'add-contact',
    steps,
  });
  await options.close();
});

test('a schedule runs unasked in the background, within its sites, and shows what it missed', async ({
  app,
  panel,
  provider,
}) => {
  await app.set('local.noticeAccepted', true);
  await app.put('workflows', addContact());
  const options = await app.openOptions('workflows');
  await button(options, 'New schedule').click();
  await expect(options.getByLabel('Sites it may use')).toHaveValue(`localhost:${site.port}`);
  await options.getByLabel('When').selectOption('Mondays');
  await button(options, 'Save').click();
  await options.getByText('Next:').waitFor();
  const [schedule] = await app.rows('schedules');
  const alarm = () => options.evaluate(() => chrome.alarms.get('schedules'));
  expect((await alarm()).scheduledTime).toBe(schedule.nextAt);

  async function comesDue(change, msAgo = 0) {
    await app.put('schedules', { ...schedule, ...change, nextAt: Date.now() - msAgo });
    await options.evaluate(() => chrome.alarms.create('schedules', { when: Date.now() }));
  }
  const statuses = async () => (await app.rows('jobs')).sort((a, b) => a.at - b.at).map(({ status }) => status);
  const activeTabs = () =>
    options.evaluate(async () => (await chrome.tabs.query({ active: true })).map(({ url }) => url));
  const shown = await activeTabs();
  const whileRunning = [];
  contacts.onPost = async () => whileRunning.push(await activeTabs());
  await comesDue({}, 3_600_000);
  await expect.poll(statuses).toEqual(['missed']);
  await comesDue({});
  await expect.poll(statuses).toEqual(['missed', 'ok']);
  await comesDue({ sites: ['example.test'] });
  await expect.poll(statuses).toEqual(['missed', 'ok', 'failed']);
  provider.script = [
    act('navigate', { url: site.url('/contacts') }),
    act('fill_form', { fields: [{ name: 'Name', value: 'Bo' }], submit: true }),
    'Bo is in.',
  ];
  await comesDue({ workflow: undefined, prompt: 'Add Bo' });
  await expect.poll(statuses).toEqual(['missed', 'ok', 'failed', 'ok']);

  expect(contacts.saved.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
  expect(whileRunning).toEqual([shown, shown]);
  expect(user.asked).toEqual([]);
  expect(Object.keys(await panel.evaluate(() => chrome.notifications.getAll()))).toHaveLength(4);
  await options.getByText('History').click();
  await expect(options.getByText('Bo is in.')).toBeVisible();
  await options.close();
});
