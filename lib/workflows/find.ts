import { locate, type Located } from '../browser/locate.ts';
import type { Page } from '../browser/page.ts';
import { poll } from '../browser/wait.ts';
import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Anchor } from '../protocol/workflow.ts';
import { inEveryFrame } from '../snapshot/search.ts';
import { mentionAnchor } from './steps.ts';

/** The step before has settled, so this is only for what a page adds later by itself. */
const PATIENCE_MS = 3000;

export const refTo = (page: Page, { frame, id }: Located): string => page.refs.refOf(frame.numbering, id);

export async function anchorAt(page: Page, ref: string): Promise<Anchor> {
  const { frame, id } = await locate(page, { ref });
  return frame.call('anchor', id);
}

/** The ref of the one element that is like the saved one. It never settles for the nearest. */
export async function findLike(page: Page, wanted: Anchor, patienceMs = PATIENCE_MS): Promise<string> {
  let best: Located[] = [];
  async function look() {
    await page.gate.beforeUse({ tabId: page.tabId, url: page.main.url });
    const found = await inEveryFrame(page, async (frame) => ({ frame, ...(await frame.call('findLike', wanted)) }));
    const top = Math.max(...found.map(({ score }) => score));
    best = found.filter(({ score }) => score === top).flatMap(({ frame, ids }) => ids.map((id) => ({ frame, id })));
    return best.length > 0;
  }
  await poll(page, look, patienceMs);
  const [only, twin] = best;
  if (only && !twin) return refTo(page, only);
  const what = mentionAnchor(wanted) + (wanted.row?.[0] ? ` in the row of ${quote(wanted.row[0], 60)}` : '');
  const hint = 'Nothing was done to it. The page is not as it was when the step was saved.';
  throw twin
    ? new ToolError('ambiguous', `${best.length} elements are equally like ${what}.`, hint)
    : new ToolError('not_found', `The page has no ${what}.`, hint);
}
