import { defineAction } from '../spec.ts';
import { target } from '../target.ts';
import { z } from '../zod.ts';

export const pageCaptureActions = {
  extract_content: defineAction({
    summary: 'the article, a region or a PDF as text',
    details:
      'Returns the main content, or with `selector` all its matches (`body` is the whole page). Text that a person cannot see is left out. `strip_links` drops the addresses and pictures from Markdown. In a PDF tab it returns the text of each page.',
    effect: 'read',
    input: {
      selector: z.string().optional(),
      format: z.enum(['text', 'markdown']).optional(),
      strip_links: z.boolean().optional(),
    },
    example: { format: 'markdown' },
    positional: ['selector'],
  }),
  screenshot: defineAction({
    summary: '',
    details:
      'A JPEG of the viewport, of a target, or of the full page. It has one pixel to the CSS pixel unless `scale` says otherwise. Secrets and withheld frames are greyed out.',
    effect: 'read',
    tip: 'A snapshot is cheaper, and has refs.',
    input: { ...target, full_page: z.boolean().optional() },
    example: { full_page: true },
    positional: ['ref'],
  }),
  save_pdf: defineAction({
    summary: '',
    details: 'Prints the page, on A4 by default, to a PDF file and returns its `path`. A PDF tab is saved as it is.',
    effect: 'read',
    input: { pdf_format: z.enum(['a4', 'a3', 'letter', 'legal']).optional(), landscape: z.boolean().optional() },
    example: { pdf_format: 'a4' },
  }),
  click_vlm: defineAction({
    summary: 'click what a vision model sees; for canvases',
    details:
      'Asks the vision model where the thing is in a screenshot, looks closer if it is small, and clicks there with the usual checks. Returns `x`, `y` and the `element` hit. If the model does not see it, nothing is clicked.',
    effect: 'interact',
    input: { prompt: z.string().min(1).max(2000) },
    example: { prompt: 'the red square' },
    positional: ['prompt'],
  }),
};
