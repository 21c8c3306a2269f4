import { unlessPageChanges } from '../cdp/frame.ts';
import { ToolError } from '../protocol/errors.ts';
import { inEveryFrame } from '../snapshot/search.ts';
import type { Page } from './page.ts';

export interface Condition {
  url?: string;
  text?: string;
  selector?: string;
}

export const DEFAULT_WAIT_MS = 10_000;
const POLL_MS = 50;

/** `pattern` is a part of the URL, in which `*` stands for anything. */
function matchesUrl(url: string, pattern: string): boolean {
  let from = 0;
  return pattern.split('*').every((part) => {
    const at = url.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

export async function countText(page: Page, text: string): Promise<number> {
  const counts = await inEveryFrame(page, (frame) => frame.call('countText', text));
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Each part of the condition, and whether it holds now. `textBefore` occurrences of the text do not count. */
export async function check(page: Page, { url, text, selector }: Condition, textBefore = 0): Promise<boolean[]> {
  await page.gate.beforeUse({ tabId: page.tabId, url: page.main.url });
  const results: boolean[] = [];
  if (url !== undefined) results.push(matchesUrl(page.main.url, url));
  if (text !== undefined) results.push((await countText(page, text)) > textBefore);
  if (selector !== undefined)
    results.push((await inEveryFrame(page, (frame) => frame.call('countVisible', selector))).some(Boolean));
  if (!results.length)
    throw new ToolError('invalid_input', 'There is nothing to wait for.', 'Give url, text or selector.');
  return results;
}

/** Resolves to whether it came true in time. The page may be replaced meanwhile. */
export async function poll(page: Page, isMet: () => Promise<boolean>, timeoutMs: number): Promise<boolean> {
  for (const end = Date.now() + timeoutMs; ;) {
    const started = Date.now();
    if (page.navigation.stage !== 'fetching' && (await unlessPageChanges(isMet(), false))) return true;
    if (Date.now() >= end) return false;
    // A huge page is given time to work between looks.
    await page.cdp.until(() => false, Math.min(end - Date.now(), Math.max(POLL_MS, 3 * (Date.now() - started))));
  }
}
