import { expect } from '@playwright/test';
import { accessibilityFaults, closePanel, downloadFrom, say, test } from '../support/panel.ts';
import { call } from '../support/provider.ts';
import { startSite } from '../support/site.ts';

const box = (panel) => panel.getByRole('textbox', { name: 'Message' });
const button = (panel, name) => panel.getByRole('button', { name, exact: true });

/** A streamed reply that pauses between its two pieces until `release` is called. */
function pausedReply(first, second, rest = {}) {
  const { promise, resolve: release } = Promise.withResolvers();
  async function* text() {
    yield first;
    await promise;
    yield second;
  }
  return { release, reply: () => ({ text: text(), ...rest }) };
}

test('an answer streams, outlives the panel, shows its cost and can be copied', async ({ app, panel, provider }) => {
  const usage = { prompt_tokens: 1200, completion_tokens: 34 };
  const { reply, release } = pausedReply('It is **fine**', ' to go.', { usage });
  provider.script = [reply];
  await say(panel, 'Is it fine?');
  await expect(panel.getByRole('log').locator('strong')).toHaveText('fine');
  await expect(panel.getByRole('status')).toHaveText('Working');
  await box(panel).fill('half a thought');

  await closePanel(panel);
  release();
  const reopened = await app.openPanel();
  await expect(reopened.getByRole('log')).toContainText('It is fine to go.');
  await expect(reopened.getByRole('heading', { level: 1 })).toHaveText('Is it fine?');
  await expect(reopened.getByText(/^\d+s · 1\.2K tokens$/)).toBeVisible();
  await expect(box(reopened)).toHaveValue('half a thought');

  await button(reopened, 'Copy').click();
  await expect(button(reopened, 'Copied')).toBeVisible();
  await box(reopened).fill('');
  await box(reopened).press('ControlOrMeta+v');
  await expect(box(reopened)).toHaveValue('It is **fine** to go.');
});

test('Enter sends, but not with Shift or while an input method composes', async ({ app, panel, provider }) => {
  provider.script = ['好的'];
  await expect(box(panel)).toBeFocused();
  const session = await app.context.newCDPSession(panel);
  await session.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await session.send('Input.insertText', { text: '你好' });
  await panel.keyboard.press('Shift+Enter');
  await panel.keyboard.insertText('世界');
  await expect(box(panel)).toHaveValue('你好\n世界');

  await panel.keyboard.press('Enter');
  await expect(panel.getByRole('log')).toContainText('好的');
  expect(provider.requests.map(({ last }) => last)).toEqual([expect.stringContaining('你好\n世界')]);
  await panel.keyboard.press('ArrowUp');
  await expect(box(panel)).toHaveValue('你好\n世界');
});

test('a message during a run steers it; Escape stops it; Continue goes on', async ({ panel, provider }) => {
  const first = pausedReply('Planning.', '');
  const second = pausedReply('Two bags, then', ' never said');
  provider.script = (request) => [first.reply, second.reply, () => 'Ordered.'][provider.requests.indexOf(request)]();
  const log = panel.getByRole('log');
  await say(panel, 'Order beans');
  await expect(log).toContainText('Planning.');
  await say(panel, 'Make it two bags');
  await expect(log).toContainText('reads this after its current step');
  expect(await accessibilityFaults(panel)).toEqual([]);

  first.release();
  await expect(log).toContainText('Two bags, then');
  await expect(log).not.toContainText('reads this after');
  expect(provider.requests[1].last).toContain('Make it two bags');

  await box(panel).press('Escape');
  await expect(log).toContainText('Stopped.');
  second.release();
  await button(panel, 'Continue').click();
  await expect(log).toContainText('Ordered.');
  await expect(log).not.toContainText('never said');
  await expect(button(panel, 'Continue')).toHaveCount(0);
});

test("a provider's failure says its fix; a wait for it shows and can be stopped; Retry goes on", async ({
  panel,
  provider,
}) => {
  provider.script = () => ({ status: 401, error: 'Key revoked.' });
  await say(panel, 'Hello');
  await expect(panel.getByRole('alert')).toContainText(/rejected the API key[^]*Key revoked/);
  await expect(button(panel, 'Model settings')).toBeVisible();

  provider.script = () => ({ status: 429, headers: { 'retry-after': '50' } });
  await button(panel, 'Retry').click();
  await expect(panel.getByText(/Trying again in \d+s/)).toBeVisible();
  await button(panel, 'Stop').click();
  provider.script = () => 'Hello again.';
  await button(panel, 'Continue').click();
  await expect(panel.getByRole('log')).toContainText('Hello again.');
});

test('a question is answered by a choice or by typing, and a hand-over by a button', async ({ panel, provider }) => {
  provider.script = [
    call('ask_user', { question: 'Which office?', choices: ['Oslo', 'Bergen'] }),
    call('ask_user', { question: 'Which floor?' }),
    call('ask_user', { question: 'Please sign in.', hand_over: true }),
  ];
  await say(panel, 'Ship it');
  await expect(panel.getByRole('status')).toHaveText('Waiting for you');
  expect(await accessibilityFaults(panel)).toEqual([]);
  const badge = () => panel.evaluate(() => chrome.action.getBadgeText({}));
  await expect.poll(badge).toBe('?');
  await button(panel, 'Bergen').click();
  await expect(panel.getByRole('group', { name: 'A question for you' })).toContainText('Which floor?');
  await say(panel, 'The third');
  await panel.getByRole('group', { name: 'Your turn' }).getByRole('button', { name: 'I’m done' }).click();
  await expect(panel.getByRole('log')).toContainText('Done.');
  expect(provider.requests.at(-1).text).toMatch(/Bergen[^]*The third[^]*I’m done/);
  await expect.poll(badge).toBe('');
});

test('files are picked, pasted, dropped and removed; a made file downloads', async ({ panel, provider }) => {
  provider.script = [call('file', { action: 'write', name: 'summary.md', text: '# Ann, 安' })];
  const [chooser] = await Promise.all([panel.waitForEvent('filechooser'), button(panel, 'Attach files').click()]);
  await chooser.setFiles([
    { name: 'people.csv', mimeType: 'text/csv', buffer: Buffer.from('name\nAnn') },
    { name: 'wrong.txt', mimeType: 'text/plain', buffer: Buffer.from('not for the model') },
  ]);
  await button(panel, 'Remove wrong.txt').click();
  await box(panel).evaluate(async (box) => {
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext('2d');
    const [clipboardData, dataTransfer] = [new DataTransfer(), new DataTransfer()];
    clipboardData.items.add(new File([await canvas.convertToBlob()], 'shot.png', { type: 'image/png' }));
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    dataTransfer.items.add(new File(['dropped words'], 'notes.txt'));
    dataTransfer.items.add(new File([new ArrayBuffer(100 * 2 ** 20 + 1)], 'huge.bin'));
    box.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(panel.getByRole('alert')).toHaveText(/huge.bin is over 100 MB/);
  await say(panel, 'Summarise these');

  const made = panel.getByRole('group', { name: 'summary.md' });
  const file = await downloadFrom(panel, () => made.getByRole('button', { name: 'Download' }).click());
  expect(file).toEqual({ name: 'summary.md', text: '# Ann, 安' });
  const [{ text, images }] = provider.requests;
  expect(text).toMatch(/people\.csv[^]*shot\.png[^]*notes\.txt[^]*name\nAnn/);
  expect(text).not.toMatch(/wrong\.txt|huge\.bin/);
  expect(images).toHaveLength(1);
});

test('@ mentions another tab', async ({ app, panel, provider }) => {
  const site = await startSite({ '/': '<title>Quarterly report</title>', '/other': '<title>Lunch menu</title>' });
  const other = await app.context.newPage();
  await Promise.all([app.page.goto(site.url('/other')), other.goto(site.url('/'))]);
  await box(panel).pressSequentially('Compare with @');
  await expect(panel.getByRole('listbox').getByRole('option')).toHaveCount(2);
  expect(await accessibilityFaults(panel)).toEqual([]);
  await box(panel).pressSequentially('quart');
  await panel.keyboard.press('Enter');
  await expect(button(panel, 'Remove Quarterly report')).toBeVisible();
  await expect(box(panel)).toHaveValue('Compare with ');
  await panel.keyboard.press('Enter');
  await expect(panel.getByRole('log')).toContainText('Done.');
  expect(provider.requests[0].text).toContain('Quarterly report');
  expect(provider.requests[0].text).not.toContain('Lunch menu');
  await other.close();
  site.close();
});

test('/ completes a command and runs it without the model; one that fails keeps its text', async ({
  app,
  panel,
  provider,
}) => {
  await app.page.goto('about:blank');
  await box(panel).pressSequentially('/tab');
  await panel.keyboard.press('Tab');
  await expect(box(panel)).toHaveValue('/table ');
  await panel.keyboard.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('web page');
  await expect(box(panel)).toHaveValue('/table ');

  await button(panel, 'Tools').press('Enter');
  await expect(panel.getByRole('menuitem')).toHaveCount(4);
  expect(await accessibilityFaults(panel)).toEqual([]);
  await panel.keyboard.press('Escape');
  expect(provider.requests).toEqual([]);
});
