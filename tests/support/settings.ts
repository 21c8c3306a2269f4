import { expect } from '@playwright/test';
import { extensionUrl, useTable } from './panel.ts';

/** Stores a setting in a browser that has `devtools` and no Playwright. */
export async function saveSetting(browser, key, value) {
  const url = extensionUrl('manifest.json?settings');
  const { targetId } = await browser.cdp('Target.createTarget', { url, background: true });
  await expect.poll(() => browser.evaluateIn(url, 'Boolean(chrome.runtime)').catch(() => false)).toBe(true);
  await browser.evaluateIn(url, useTable, { table: 'settings', put: [{ key, value }] });
  await browser.cdp('Target.closeTarget', { targetId });
}
