import { defineAction } from '../spec.ts';
import { target } from '../target.ts';
import { z } from '../zod.ts';

export const pageCaptureActions = {
  extract_content: defineAction({
    summary: 'the article, a region or a PDF as text',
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
    details: 'A downscaled image of the viewport, of a target, or of the full page.',
    effect: 'read',
    input: { ...target, full_page: z.boolean().optional() },
    example: { full_page: true },
    positional: ['ref'],
  }),
  save_pdf: defineAction({
    summary: '',
    details: 'Prints the page to a PDF file.',
    effect: 'read',
    input: { pdf_format: z.enum(['a4', 'a3', 'letter', 'legal']).optional(), landscape: z.boolean().optional() },
    example: { pdf_format: 'a4' },
  }),
  click_vlm: defineAction({
    summary: 'click what a vision model sees; for canvases',
    effect: 'interact',
    input: { prompt: z.string() },
    example: { prompt: 'the red square' },
    positional: ['prompt'],
  }),
};
