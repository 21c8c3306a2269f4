import { locate as locateElement } from '../../../browser/locate.ts';
import type { Page } from '../../../browser/page.ts';
import { locate, requireVisionModel } from '../../../models/locate.ts';
import type { Point } from '../../../page/entry.ts';
import { quote } from '../../../page/text.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { whileCovered } from './covered.ts';
import { render, scaleToFit, shootViewport, type Box, type Shot } from './picture.ts';

/** Providers shrink anything larger, and some then answer in the smaller image's pixels. */
const LARGEST_IMAGE = { width: 1280, height: 768 };
/** Models miss by up to about half this many image pixels, so a smaller target gets a second look. */
const SMALL_TARGET = 32;
const MAGNIFICATION = 4;
/** The share of pixels around the point that may change while the model thinks. */
const MOST_CHANGE = 0.5;
const PATCH = 16;

type Sighting = Point & { side: number; isSmall: boolean };

/** Where the model sees the thing within `part`, in CSS pixels. */
async function look(
  shot: Shot,
  part: Box,
  scale: number,
  prompt: string,
  signal: AbortSignal,
): Promise<Sighting | undefined> {
  const image = await render(shot, part, scale);
  const spot = await locate({ image, prompt, signal });
  if (!spot) return undefined;
  // A model that gives only a point has not said how much room there is for error.
  const side = Math.min(spot.width ?? 0, spot.height ?? 0);
  const [x, y] = [part.x + (spot.x * part.width) / image.width, part.y + (spot.y * part.height) / image.height];
  return { x, y, side: side / scale, isSmall: side < SMALL_TARGET };
}

function around({ x, y }: Point, view: Box): Box {
  const [width, height] = [view.width / MAGNIFICATION, view.height / MAGNIFICATION];
  const start = (centre: number, side: number, whole: number) => Math.min(Math.max(0, centre - side / 2), whole - side);
  return { x: start(x, width, view.width), y: start(y, height, view.height), width, height };
}

function pixelsAt({ bitmap, box }: Shot, { x, y, side }: Sighting): Uint8ClampedArray {
  const context = new OffscreenCanvas(PATCH, PATCH).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const ratio = bitmap.width / box.width;
  const size = Math.max(side, 8) * ratio;
  context.drawImage(bitmap, x * ratio - size / 2, y * ratio - size / 2, size, size, 0, 0, PATCH, PATCH);
  return context.getImageData(0, 0, PATCH, PATCH).data;
}

function hasChanged(before: Shot, after: Shot, at: Sighting): boolean {
  const [old, now] = [pixelsAt(before, at), pixelsAt(after, at)];
  const differs = (index: number) => Math.abs((old[index] ?? 0) - (now[index] ?? 0)) > 40;
  let changed = 0;
  for (let pixel = 0; pixel < old.length; pixel += 4)
    if ([0, 1, 2].some((channel) => differs(pixel + channel))) changed++;
  return changed > PATCH ** 2 * MOST_CHANGE;
}

const shoot = async (page: Page) => (await whileCovered(page, () => shootViewport(page))).taken;

export async function clickBySight({ prompt }: { prompt: string }, context: ActionContext): Promise<Outcome> {
  await requireVisionModel();
  const { signal } = context.caller;
  const page = await context.page();
  const { documents } = page.navigation;
  const [shot, view] = await Promise.all([shoot(page), page.main.call('viewport')]);
  const scale = Math.min(shot.bitmap.width / shot.box.width, scaleToFit(shot.box, LARGEST_IMAGE));
  const first = await look(shot, shot.box, scale, prompt, signal);
  const closer = `${prompt}\n(This is a close-up of the part of the screen where it should be.)`;
  const found = first?.isSmall
    ? await look(shot, around(first, shot.box), scale * MAGNIFICATION, closer, signal)
    : first;
  if (!found) {
    const message = `The vision model ${first ? 'looked closer and did not confirm' : 'does not see'} ${quote(prompt)} on the screen.`;
    throw new ToolError('not_found', message, 'Nothing was clicked. Scroll to it, or describe it another way.');
  }
  // The model takes seconds, in which the page may have moved on.
  const isSameView =
    page.navigation.documents === documents &&
    JSON.stringify(await page.main.call('viewport')) === JSON.stringify(view);
  if (!isSameView || hasChanged(shot, await shoot(page), found)) {
    throw new ToolError(
      'page_changed',
      'The screen changed there while the vision model was looking.',
      'Nothing was clicked. Try again.',
    );
  }
  const point = { x: Math.round(found.x * 10) / 10, y: Math.round(found.y * 10) / 10 };
  const hit = await locateElement(page, point);
  const element = await hit.frame.call('mention', hit.id);
  const clicked = await context.run('browser_page', { action: 'click', tab: page.tabId, ...point });
  return { ...clicked, data: { ...point, element, ...clicked.data } };
}
