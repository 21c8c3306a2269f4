import { ToolError } from '../../protocol/errors.ts';
import { mention } from '../controls/describe.ts';
import { boxOf, isRendered, nextFrame } from '../dom.ts';
import { elementOf } from '../ids.ts';
import { coverApi } from './cover.ts';
import { extract, isPdf } from './extract.ts';

/** As base64 it has to fit in one extension message, of 64 MiB. */
const LARGEST_PDF_MB = 40;

async function ownBytes(): Promise<string> {
  const response = await fetch(location.href, { cache: 'force-cache', mode: 'same-origin' }).catch(() => undefined);
  const refuseOver = (size: number) => {
    if (size > LARGEST_PDF_MB * 2 ** 20)
      throw new ToolError('too_large', `The PDF is over ${LARGEST_PDF_MB} MB.`, 'Take screenshots.');
  };
  refuseOver(Number(response?.headers.get('content-length')));
  const bytes = response?.ok ? await response.bytes() : new Uint8Array();
  refuseOver(bytes.length);
  if (new TextDecoder().decode(bytes.subarray(0, 1024)).includes('%PDF-')) return bytes.toBase64();
  throw new ToolError('bad_file', 'The site does not give this PDF out a second time.', 'Take screenshots.');
}

export const captureApi = {
  ...coverApi,
  extract,
  isPdf,
  mention: (id: number): string => mention(elementOf(id)),
  /** The PDF that the tab shows, as base64. Chrome's viewer keeps its copy to itself, so it is fetched again. */
  ownBytes,
  /** In CSS pixels. The size includes scrollbars, as a screenshot does. */
  viewport: () => ({ x: scrollX, y: scrollY, width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio }),

  /** Scrolls an element into view for a picture: to the middle if it has to move, away from sticky bars. */
  async pose(id: number): Promise<void> {
    const element = elementOf(id);
    if (!isRendered(element)) throw new ToolError('not_visible', 'The target is hidden.', 'Pick a visible one.');
    const { top } = boxOf(element);
    const scroll = (block: ScrollLogicalPosition) =>
      Element.prototype.scrollIntoView.call(element, { block, inline: 'nearest', behavior: 'instant' });
    scroll('nearest');
    if (boxOf(element).top !== top) scroll('center');
    await nextFrame();
  },
};
