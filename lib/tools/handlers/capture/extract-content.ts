import { readPdf } from '../../../browser/offscreen/client.ts';
import type { Page } from '../../../browser/page.ts';
import { pageChanged, type Frame } from '../../../cdp/frame.ts';
import type { Extracted, ExtractOptions } from '../../../page/capture/extract.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { ifFrameAnswers, shownChild } from './covered.ts';

/** Less than this is a menu and a footer, not worth a hint. */
const NOTABLE_OMISSION = 500;

async function extractFrom(frame: Frame, options: ExtractOptions): Promise<Extracted | 'pdf'> {
  let result = await frame.call('extract', options);
  if (result === 'needs reader') {
    await frame.evaluate(await (await fetch(chrome.runtime.getURL('reader.js'))).text());
    result = await frame.call('extract', options);
  }
  if (result === 'needs reader') throw pageChanged();
  return result;
}

async function withFrames(
  page: Page,
  frame: Frame,
  { text, frames }: Extracted,
  options: ExtractOptions,
): Promise<string> {
  const textOf = async (ownerId: number) => {
    const child = await shownChild(page, frame, ownerId);
    if (!child) return '(a frame that is withheld or not loaded)';
    const inner = await ifFrameAnswers(extractFrom(child, { ...options, selector: ':root' }));
    if (inner === 'pdf') return `(a PDF: ${child.url})`;
    return inner ? withFrames(page, child, inner, options) : '(a frame that is not readable now)';
  };
  const texts = await Promise.all(frames.map(({ id }) => textOf(id)));
  return frames.reduce((whole, { word }, index) => whole.replace(word, () => texts[index] ?? ''), text).trim();
}

async function pdfText(page: Page, signal: AbortSignal): Promise<Outcome> {
  const pages = await readPdf(await page.main.call('ownBytes'), signal);
  if (!pages.some((text) => text.trim())) {
    throw new ToolError('bad_file', 'This PDF has no text in it; it may be a scan.', 'Take a screenshot.');
  }
  const text = pages.map((text, index) => (pages.length > 1 ? `[Page ${index + 1}]\n${text}` : text)).join('\n\n');
  return { data: { pages: pages.length }, text };
}

export async function extractContent(
  { selector, format, strip_links }: { selector?: string; format?: string; strip_links?: boolean },
  context: ActionContext,
): Promise<Outcome> {
  const page = await context.page();
  const { documents } = page.navigation;
  const options = { selector, markdown: format === 'markdown', stripLinks: strip_links };
  const extracted = await extractFrom(page.main, options);
  if (page.navigation.documents !== documents) throw pageChanged();
  if (extracted === 'pdf') return pdfText(page, context.caller.signal);
  const text = await withFrames(page, page.main, extracted, options);
  const rest =
    extracted.omitted > NOTABLE_OMISSION &&
    `${extracted.omitted} characters around the article were left out; selector "body" gives all.`;
  return {
    data: { title: page.main.title || undefined, _hint: text ? rest || undefined : 'There is no visible text.' },
    text,
  };
}
