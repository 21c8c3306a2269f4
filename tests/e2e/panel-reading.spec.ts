import { expect } from '@playwright/test';
import { freshCounts } from '../../lib/agent/conduct.ts';
import { accessibilityFaults, downloadFrom, showChat, test } from '../support/panel.ts';
import { startSite } from '../support/site.ts';

const user = (text) => ({ kind: 'user', text });
const answer = (text) => ({ kind: 'text', text });
const step = (name, rest = {}) => ({
  kind: 'step',
  tool: 'browser_page',
  action: 'click',
  input: { name },
  status: 'ok',
  ...rest,
});

test("a model's Markdown loads nothing, runs nothing and hides no link's host", async ({ app, panel }) => {
  const site = await startSite();
  const markdown = [
    `![chart](${site.url('/image')}) <img src="${site.url('/raw')}"> <script>alert(1)</script>`,
    `<iframe src="${site.url('/frame')}"></iframe>`,
    '[https://bank.test](https://other.test/) [run](javascript:alert(1)) [settings](options.html)',
    'https://plain.test/page and <https://bank.test@other.test/>',
    '**注意：**正文 with 1 < 2 &amp; `<b>`',
    '| Item | Price |\n|---|--:|\n| Beans<br>dark | 18 |',
  ].join('\n\n');
  await showChat(app, 'Markdown', [user('<b>mine</b> **too**'), answer(markdown)]);
  const log = panel.getByRole('log');

  await expect(log.getByRole('link')).toContainText([
    `chart (localhost:${site.port})`,
    'https://bank.test (other.test)',
    /^https:\/\/plain.test\/page$/,
    'https://bank.test@other.test/ (other.test)',
  ]);
  await expect(log.getByRole('link', { name: /run|settings/ })).toHaveCount(0);
  await expect(log.locator('img, iframe, script, b')).toHaveCount(0);
  await expect(log).toContainText('<script>alert(1)</script>');
  await expect(log).toContainText('<b>mine</b> **too**');
  await expect(log).toContainText('1 < 2 & <b>');
  await expect(log.locator('strong')).toHaveText('注意：');
  await expect(log.getByRole('cell', { name: 'Beans dark' })).toBeVisible();
  expect(await accessibilityFaults(panel)).toEqual([]);
  expect(site.requests).toEqual([]);
  site.close();
});

test('Markdown nested too deep to parse is shown as it is, and the chat goes on', async ({ app, panel }) => {
  await showChat(app, 'Deep', [answer(`${'>'.repeat(20_000)} bottom`), answer('Still **here**.')]);
  await expect(panel.getByRole('log')).toContainText(/>>> bottom[^]*Still here/);
});

test('nothing overflows 360 px, however long its words', async ({ app, panel }) => {
  const long = 'W'.repeat(300);
  const wide = `|${' Column |'.repeat(12)}\n|${'---|'.repeat(12)}\n|${' 1,000,000 |'.repeat(12)}`;
  await showChat(app, long, [
    { ...user(long), selection: long, files: [{ name: long, type: '' }] },
    { kind: 'plan', steps: [long] },
    step(long, { status: 'failed', error: { code: 'covered', message: long } }),
    answer(`${long}\n\n\`\`\`\n${long}\n\`\`\`\n\n${wide}`),
    { kind: 'file', file: { id: 'none', name: long, size: 1 } },
    { kind: 'note', site: long, text: long, status: 'proposed' },
    { kind: 'problem', problem: { code: 'refused', detail: long } },
  ]);
  await expect(panel.getByRole('button', { name: 'Retry' })).toBeInViewport();
  const widths = await panel
    .getByRole('log')
    .evaluate((log) => [innerWidth, document.body.scrollWidth, log.scrollWidth + log.offsetWidth - log.clientWidth]);
  expect(widths).toEqual([360, 360, 360]);
  expect(await accessibilityFaults(panel)).toEqual([]);
});

test('a long chat opens at its end, shows earlier messages in place, and leaves a reader alone', async ({
  app,
  panel,
}) => {
  const chatId = await showChat(
    app,
    'Long',
    Array.from({ length: 100 }, (_, n) => (n % 2 ? answer : user)(`Message ${n}.`)),
  );
  const message = (n) => panel.getByText(`Message ${n}.`);
  await expect(message(99)).toBeInViewport();
  await expect(message(59)).toHaveCount(0);

  await panel.getByRole('button', { name: 'Show earlier messages' }).click();
  await expect(message(20)).toBeAttached();
  await expect(message(60)).toBeInViewport();
  await app.put('entries', { ...answer('Message 100.'), chatId, seq: 100 });
  await expect(message(100)).toBeAttached();
  await expect(message(60)).toBeInViewport();

  await panel.getByRole('button', { name: 'Jump to the latest' }).click();
  await app.put('entries', { ...answer('Message 101.'), chatId, seq: 101 });
  await expect(message(101)).toBeInViewport();
});

test('a step that is opened stays in view, with its cause in plain words', async ({ app, panel }) => {
  const error = { code: 'covered', message: 'button "Pay" is covered by dialog "Cookies".' };
  const entries = [answer('Words.\n\n'.repeat(40)), step('Pay', { status: 'failed', error }), answer('Sorry.')];
  const chatId = await showChat(app, 'Detail', entries);
  await app.put('stepResults', { chatId, seq: 1, data: { message: error.message }, text: 'line\n'.repeat(50) });
  await expect(panel.getByText('Something on the page was covering it.')).toBeVisible();
  const row = panel.getByRole('button', { name: 'Click Pay Failed' });
  const before = await row.boundingBox();
  await row.click();
  await expect(panel.getByText(error.message)).toBeVisible();
  await expect(panel.getByRole('button', { name: 'Jump to the latest' })).toBeVisible();
  expect(await row.boundingBox()).toEqual(before);
});

test('history: search, open, rename, export and delete, all by keyboard', async ({ app, panel }) => {
  await app.clear('chats');
  const leak = '![x](https://other.test/x) <img src="https://other.test/y">';
  await showChat(
    app,
    'Coffee order',
    [user('Buy beans'), user('Use code zX-4471-q'), step('Pay [now]'), answer(`Ordered 咖啡豆. ${leak}`)],
    1e12,
  );
  const tripId = await showChat(app, 'Trip', [user('Find a train'), answer('The 9:14 is direct.')]);
  const press = async (...keys) => {
    for (const key of keys) await panel.keyboard.press(key);
  };
  const chooseAction = async (title, action) => {
    await panel.getByRole('button', { name: `Actions for ${title}` }).press('Enter');
    await panel.getByRole('menuitem', { name: action }).press('Enter');
  };

  await panel.getByRole('button', { name: 'History' }).press('Enter');
  await expect(panel.getByRole('heading', { level: 2 })).toHaveText(['Today', /Sep \d, 2001/]);
  await panel.keyboard.insertText('咖啡 ORDERED');
  await expect(panel.getByRole('listitem')).toHaveText([/Coffee order\s*Ordered 咖啡豆/]);
  expect(await accessibilityFaults(panel)).toEqual([]);
  await press('Tab', 'Enter');
  await expect(panel.getByRole('log')).toContainText('Buy beans');
  await expect(panel.getByRole('textbox', { name: 'Message' })).toBeFocused();

  await panel.getByRole('button', { name: 'History' }).press('Enter');
  await chooseAction('Coffee order', 'Rename');
  await expect(panel.getByRole('textbox', { name: 'Chat name' })).toBeFocused();
  await panel.keyboard.insertText('Beans/May');
  await press('Enter');

  await app.put('secrets', { name: 'code', origin: 'https://shop.test', value: 'zX-4471-q' });
  const { name, text } = await downloadFrom(panel, () => chooseAction('Beans/May', 'Export as Markdown'));
  expect(name).toBe('Beans_May.md');
  expect(text).toMatch(
    /^# Beans\/May\n[^]*> Buy beans\n\n> Use code \{\{secret:code}}\n\n- Click Pay \\\[now\\\]\n\nOrdered 咖啡豆/,
  );
  expect(text).not.toMatch(/!\[|<img/);

  await app.clear('secrets');
  await chooseAction('Trip', 'Delete');
  expect(await accessibilityFaults(panel)).toEqual([]);
  await panel.getByRole('dialog').getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(panel.getByRole('listitem')).toHaveText([/Beans\/May/]);
  expect((await app.rows('entries')).filter(({ chatId }) => chatId === tripId)).toEqual([]);
});

test("a schedule's run shows its source, opens and stops; an unsent message waits meanwhile", async ({
  app,
  panel,
}) => {
  const chatId = crypto.randomUUID();
  await app.put('chats', { id: chatId, title: 'Morning prices', source: 'schedule', createdAt: 1, updatedAt: 1 });
  await app.put('entries', { chatId, seq: 1, kind: 'question', text: 'Which shop?' });
  await app.put('runs', { ...freshCounts(30), chatId, status: 'waiting' });
  const box = panel.getByRole('textbox', { name: 'Message' });
  await box.fill('Not sent yet');

  await panel.getByRole('button', { name: 'Morning prices Scheduled · Waiting for you' }).click();
  await expect(panel.getByRole('log')).toContainText('Which shop?');
  await panel.getByRole('button', { name: 'New chat' }).click();
  await expect(box).toHaveValue('Not sent yet');
  await panel.getByRole('button', { name: 'Stop Morning prices' }).click();
  await expect.poll(() => app.rows('runs')).toContainEqual(expect.objectContaining({ chatId, status: 'idle' }));
});
