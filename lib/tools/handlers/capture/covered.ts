import type { Page } from '../../../browser/page.ts';
import { pageChanged, type Frame } from '../../../cdp/frame.ts';
import { hasCode } from '../../../protocol/errors.ts';
import { within } from '../../../protocol/waiting.ts';
import { siteUrlOf } from '../../../snapshot/capture.ts';

const CHILD_FRAME_MS = 4000;

/** Undefined if the frame is stuck or has gone. */
export const ifFrameAnswers = <T>(work: Promise<T>): Promise<T | undefined> =>
  within(CHILD_FRAME_MS, work, () => undefined).catch((error: unknown) => {
    if (hasCode(error, 'page_changed', 'page_unresponsive')) return undefined;
    throw error;
  });

/** The frame that an `<iframe>` shows, if the caller may see it. */
export async function shownChild(page: Page, parent: Frame, ownerId: number): Promise<Frame | undefined> {
  const child = await page.frames.shownBy(parent, ownerId);
  return child && (await page.gate.showsFrame(siteUrlOf(child))) ? child : undefined;
}

async function cover(page: Page, frame: Frame, touched: Frame[]): Promise<number> {
  const { texts, frames } = await frame.call('surveyPicture');
  const inChildren = await Promise.all(
    frames.map(async (ownerId) => {
      const child = await shownChild(page, frame, ownerId);
      return child && ifFrameAnswers(cover(page, child, touched));
    }),
  );
  // Whatever would be masked in a reply is covered in a picture. The quotes make each text stand as a value.
  const plain = texts.map((text) => `"${text.replaceAll('\0', '').trim()}"`);
  const masked = (await page.gate.mask(plain.join('\0'))).split('\0');
  const telling = plain.flatMap((text, index) => (masked[index] === text ? [] : index));
  const unseen = frames.filter((_, index) => inChildren[index] === undefined);
  touched.push(frame);
  return inChildren.reduce<number>((sum, count = 0) => sum + count, await frame.call('cover', telling, unseen));
}

/** Takes a picture or a print while secrets and withheld frames are greyed out, and our own mark is off. */
export async function whileCovered<T>(page: Page, take: () => Promise<T>): Promise<{ taken: T; covered: number }> {
  const touched: Frame[] = [];
  const { documents } = page.navigation;
  try {
    const [covered] = await Promise.all([cover(page, page.main, touched), page.main.call('hideMark')]);
    const taken = await take();
    // What was taken must be the document that policy has seen.
    if (page.navigation.documents !== documents) throw pageChanged();
    return { taken, covered };
  } finally {
    await Promise.allSettled(touched.map((frame) => ifFrameAnswers(frame.call('uncover'))));
  }
}
