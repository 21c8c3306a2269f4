import type { Page } from '../../../browser/page.ts';
import type { Image } from '../../../protocol/reply.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** A picture of `box`, which is in CSS pixels. */
export interface Shot {
  bitmap: ImageBitmap;
  box: Box;
}

const CAPTURE_MS = 30_000;

export const scaleToFit = (size: Size, limit: Size): number =>
  Math.min(limit.width / size.width, limit.height / size.height);

export function intersection(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width >= 1 && height >= 1 ? { x, y, width, height } : undefined;
}

async function capture({ cdp, wakefulness }: Page, clip?: Box & { scale: number }): Promise<ImageBitmap> {
  const request = { format: 'png', optimizeForSpeed: true, clip, captureBeyondViewport: Boolean(clip) } as const;
  const { data } = await wakefulness.whileDrawing(
    cdp.work('Page.captureScreenshot', request, { timeoutMs: CAPTURE_MS }),
  );
  return createImageBitmap(new Blob([Uint8Array.fromBase64(data)]));
}

/** Asks Chrome for no clip and no scale, either of which makes the page flicker for the user. */
export async function shootViewport(page: Page): Promise<Shot> {
  const [{ width, height }, bitmap] = await Promise.all([page.main.call('viewport'), capture(page)]);
  return { bitmap, box: { x: 0, y: 0, width, height } };
}

/** A part of the document, on screen or not, at about `scale` image pixels to the CSS pixel. */
export async function shootDocument(page: Page, box: Box, scale: number): Promise<Shot> {
  // A clip is in CSS pixels times the zoom, and comes out times the screen's own pixel ratio.
  const [{ cssVisualViewport }, { pixelRatio }] = await Promise.all([
    page.cdp.work('Page.getLayoutMetrics'),
    page.main.call('viewport'),
  ]);
  const zoom = cssVisualViewport.zoom ?? 1;
  const clip = {
    x: box.x * zoom,
    y: box.y * zoom,
    width: box.width * zoom,
    height: box.height * zoom,
    scale: scale / pixelRatio,
  };
  return { bitmap: await capture(page, clip), box };
}

/** A part of a shot as a JPEG, at `scale` image pixels to the CSS pixel. */
export async function render({ bitmap, box }: Shot, part: Box, scale: number): Promise<Image & Size> {
  const [width, height] = [part.width, part.height].map((side) => Math.max(1, Math.round(side * scale))) as [
    number,
    number,
  ];
  const [ratioX, ratioY] = [bitmap.width / box.width, bitmap.height / box.height];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  const [left, top] = [(part.x - box.x) * ratioX, (part.y - box.y) * ratioY];
  context.drawImage(bitmap, left, top, part.width * ratioX, part.height * ratioY, 0, 0, width, height);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  return { data: new Uint8Array(await jpeg.arrayBuffer()).toBase64(), mimeType: jpeg.type, width, height };
}
