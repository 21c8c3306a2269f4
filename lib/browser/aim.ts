import type { Frame } from '../cdp/frame.ts';
import type { ElementFacts, Point } from '../page/entry.ts';
import type { Aim } from '../page/input/aim.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Located } from './locate.ts';
import type { Page } from './page.ts';

const SCROLL_TRIES = 4;

/** A frame's point in the tab's viewport, where input is sent, and what lies over it on the way. */
export async function toViewport(page: Page, frame: Frame, inner: Point): Promise<{ point: Point; obstacle?: string }> {
  if (!frame.parent) return { point: inner };
  const { point, obstacle } = await frame.parent.call('pointFromFrame', await page.frames.ownerOf(frame), inner);
  const outer = await toViewport(page, frame.parent, point);
  return { point: outer.point, obstacle: obstacle ?? outer.obstacle };
}

/** Chrome routes input to cross-site frames by what it last drew, and scrolls their parents a little later. */
async function waitUntilDrawn(page: Page, frame: Frame): Promise<void> {
  for (let round = 0; round < 2; round++) await Promise.all([frame.call('nextFrame'), page.main.call('nextFrame')]);
}

/** Scrolls the element into view, and finds a point of the viewport at which input reaches it. */
export async function aim(
  page: Page,
  { frame, id, point: exact }: Located,
  purpose: Aim['purpose'],
): Promise<{ point: Point; facts: ElementFacts }> {
  if (exact) return { point: exact, facts: await frame.call('aimExactly', id) };
  for (let tries = 0; ; tries++) {
    const { point: inner, facts, scrolled } = await frame.call('aim', id, { purpose, centre: tries > 0 });
    if (scrolled && page.frames.all().length > 1) await waitUntilDrawn(page, frame);
    const { point, obstacle } = await toViewport(page, frame, inner);
    if (!obstacle) return { point, facts };
    if (tries === SCROLL_TRIES) {
      throw new ToolError(
        'covered',
        `The frame that holds it is covered by ${obstacle}.`,
        'Nothing was pressed. Close what covers it first.',
      );
    }
  }
}
