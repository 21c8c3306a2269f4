import type { Page } from '../../../browser/page.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { whileCovered } from './covered.ts';

const PRINT_MS = 60_000;
const PAPER_INCHES = { a4: [8.27, 11.69], a3: [11.69, 16.54], letter: [8.5, 11], legal: [8.5, 14] } as const;

interface Layout {
  pdf_format?: keyof typeof PAPER_INCHES;
  landscape?: boolean;
}

async function print(page: Page, { pdf_format = 'a4', landscape }: Layout): Promise<string> {
  const [paperWidth, paperHeight] = PAPER_INCHES[pdf_format];
  const request = { paperWidth, paperHeight, landscape, printBackground: true };
  const { taken } = await whileCovered(page, () => page.cdp.work('Page.printToPDF', request, { timeoutMs: PRINT_MS }));
  return taken.data;
}

export async function savePdf(layout: Layout, context: ActionContext): Promise<Outcome> {
  const page = await context.page();
  // Printing a PDF tab would print the viewer.
  const base64 = (await page.main.call('isPdf')) ? await page.main.call('ownBytes') : await print(page, layout);
  const title = page.main.title || URL.parse(page.main.url)?.pathname.split('/').at(-1) || 'page';
  const name = (await context.gate.mask(title))
    .replace(/\.pdf$/i, '')
    .replace(/[/\\]/g, ' ')
    .slice(0, 100)
    .toWellFormed();
  const file = new File([Uint8Array.fromBase64(base64)], `${name}.pdf`, { type: 'application/pdf' });
  return { data: { path: await context.caller.files.write(file), bytes: file.size } };
}
