import { toViewport } from '../../../browser/aim.ts';
import { hasTarget, locate } from '../../../browser/locate.ts';
import type { Page } from '../../../browser/page.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { Target } from '../../../protocol/target.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { whileCovered } from './covered.ts';
import { intersection, render, scaleToFit, shootDocument, shootViewport, type Box, type Shot } from './picture.ts';

const LARGEST_VIEW = { width: 1280, height: 1280 };
const LARGEST_PAGE = { width: 1280, height: 4096 };
/** Below this no text could be read, so a longer page is cut off instead. */
const SMALLEST_SCALE = 0.4;

interface Picture {
  shot: Shot;
  part: Box;
  scale: number;
  isCut?: boolean;
}

async function ofDocument(page: Page, box: Box): Promise<Picture> {
  const scale = Math.min(1, Math.max(SMALLEST_SCALE, scaleToFit(box, LARGEST_PAGE)));
  const [width, height] = [
    Math.min(box.width, LARGEST_PAGE.width / scale),
    Math.min(box.height, LARGEST_PAGE.height / scale),
  ];
  const part = { ...box, width, height };
  return {
    shot: await shootDocument(page, part, scale),
    part,
    scale,
    isCut: width * height < box.width * box.height * 0.999,
  };
}

async function ofViewport(page: Page, wanted?: Box): Promise<Picture> {
  const shot = await shootViewport(page);
  const part = intersection(wanted ?? shot.box, shot.box);
  if (!part) throw new ToolError('not_visible', 'The target takes up no space on the screen.', 'Pick its container.');
  // A small element gets all the detail that the screen has.
  const scale = Math.min(wanted ? shot.bitmap.width / shot.box.width : 1, scaleToFit(part, LARGEST_VIEW));
  return { shot, part, scale, isCut: wanted && part.width * part.height < wanted.width * wanted.height * 0.95 };
}

/** Scrolls to the target. Resolves to its box in the tab's viewport. */
async function bringIntoView(page: Page, target: Target): Promise<Box> {
  const { frame, id } = await locate(page, target, { anyMatch: true });
  await frame.call('pose', id);
  if (frame.parent) await page.main.call('nextFrame');
  const { x, y, width, height } = await frame.call('box', id);
  const [{ point: start }, { point: end }] = await Promise.all([
    toViewport(page, frame, { x, y }),
    toViewport(page, frame, { x: x + width, y: y + height }),
  ]);
  return { ...start, width: end.x - start.x, height: end.y - start.y };
}

async function take(page: Page, box: Box | undefined, isFullPage: boolean | undefined): Promise<Picture> {
  if (!box && !isFullPage) return ofViewport(page);
  const [view, { cssContentSize }] = await Promise.all([
    page.main.call('viewport'),
    page.cdp.work('Page.getLayoutMetrics'),
  ]);
  const wanted = box ? intersection({ ...box, x: box.x + view.x, y: box.y + view.y }, cssContentSize) : cssContentSize;
  const fits = !wanted || (wanted.width <= view.width + 1 && wanted.height <= view.height + 1);
  return fits ? ofViewport(page, box) : ofDocument(page, wanted);
}

export async function screenshot(
  { full_page, ...target }: Target & { full_page?: boolean },
  context: ActionContext,
): Promise<Outcome> {
  const page = await context.page();
  const box = hasTarget(target) ? await bringIntoView(page, target) : undefined;
  const { taken, covered } = await whileCovered(page, () => take(page, box, full_page));
  const { width, height, ...image } = await render(taken.shot, taken.part, taken.scale);
  const scale = Number(taken.scale.toFixed(3));
  const hints = [
    taken.isCut && 'The rest is cut off: scroll and take another.',
    covered > 0 && 'Grey boxes cover secrets and withheld frames.',
    !box && !full_page && scale !== 1 && 'Divide image coordinates by scale to get x and y.',
  ];
  const _hint = hints.filter(Boolean).join(' ') || undefined;
  return {
    data: { width, height, scale: scale === 1 ? undefined : scale, truncated: taken.isCut || undefined, _hint },
    images: [image],
  };
}
