import { execFileSync } from 'node:child_process';
import { expect, test as base } from '@playwright/test';
import { startXvfb } from '../support/mcp.ts';
import { closePanel, launchBrowser, say } from '../support/panel.ts';
import { startProvider } from '../support/provider.ts';
import { expectReserved, RESERVE_BEANS, startShop } from '../support/shop.ts';

/** A browser with a window, whose panel is closed, and a real mouse and keyboard. */
const test = base.extend({
  desk: [
    async ({}, use) => {
      const [xvfb, provider, shop] = await Promise.all([startXvfb(), startProvider(), startShop()]);
      const app = await launchBrowser({ display: xvfb.display });
      await app.set('chatModel', provider.choice);
      const env = { ...process.env, DISPLAY: xvfb.display };
      const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env, encoding: 'utf8' });
      await use({ app, provider, shop, xdotool });
      await app.close();
      for (const part of [xvfb, provider, shop]) part.close();
    },
    { scope: 'worker' },
  ],
});

test.skip(process.platform !== 'linux', 'It needs Xvfb and xdotool.');

test.beforeEach(async ({ desk: { app, shop } }) => {
  await closePanel(await app.openPanel());
  await app.page.goto(shop.home);
  await app.page.bringToFront();
});

/** Right-clicks the middle of the page, and picks the item that is `fromEnd` places from the end of Chrome's menu. */
async function rightClick({ app, xdotool }, fromEnd) {
  const windows = () => xdotool('search', '--onlyvisible', '--name', '').trim().split('\n').length;
  const before = windows();
  xdotool('mousemove', 400, 400, 'click', 3);
  await expect.poll(windows).toBeGreaterThan(before);
  xdotool('key', '--delay', 60, ...Array(fromEnd).fill('Up'), 'Return');
  return app.waitForPanel();
}

const COVER_PAGE = 'position: fixed; inset: 0; margin: 0; font-size: 300px; line-height: 1; white-space: nowrap';

test('the context menu hands a tab over, and the agent completes a task in it', async ({ desk }) => {
  const { app, provider, shop } = desk;
  provider.script = RESERVE_BEANS;
  const panel = await rightClick(desk, 3);
  await expect(panel.getByRole('button', { name: 'Remove Harbour Supply' })).toBeVisible();
  await say(panel, 'Reserve two bags for Bergen');
  await panel.getByRole('button', { name: 'I understand' }).click();
  await panel
    .getByRole('group', { name: 'Work on shop.test?' })
    .getByRole('button', { name: 'Allow', exact: true })
    .click();
  await expectReserved(panel, shop);
  await expect(app.page).toHaveTitle('Reserved');
});

test('a right-click on a selection or a link starts a new chat with it', async ({ desk }) => {
  const { page } = desk.app;
  await page.getByRole('heading').evaluate((heading, style) => {
    heading.style.cssText = style;
    getSelection().selectAllChildren(heading);
    document.title = 'Shop';
  }, COVER_PAGE);
  const panel = await rightClick(desk, 2);
  await expect(panel.getByRole('heading', { level: 1 })).toHaveText('New chat');
  await expect(panel.getByRole('button', { name: 'Remove Harbour Supply' })).toBeVisible();

  await page.reload();
  await page
    .getByRole('link', { name: 'Coffee beans' })
    .evaluate((link, style) => (link.style.cssText = style), COVER_PAGE);
  await rightClick(desk, 2);
  await expect(panel.getByRole('button', { name: /Remove shop.test:\d+\/beans/ })).toBeVisible();
});

test('the keyboard shortcut opens the panel, ready to type in', async ({ desk: { app, xdotool } }) => {
  xdotool('mousemove', 400, 400, 'click', 1, 'key', 'alt+shift+k');
  const box = (await app.waitForPanel()).getByRole('textbox', { name: 'Message' });
  await expect(box).toBeFocused();
  xdotool('type', 'hello');
  await expect(box).toHaveValue('hello');
});
