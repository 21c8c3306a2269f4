import { defineAction } from '../spec.ts';
import { target } from '../target.ts';
import { z } from '../zod.ts';

export const condition = { url: z.string().optional(), text: z.string().optional(), selector: z.string().optional() };

const LONGEST_WAIT_MS = 120_000;

export const pageMoveActions = {
  navigate: defineAction({
    summary: 'returns the page',
    details:
      'Loads `url`, or goes back, forward or reloads, and returns the page. Bare domains, localhost and IP addresses go direct; plain words go to the search engine. With no session yet, it opens one.',
    effect: 'navigate',
    tip: 'Act on a ref, or use find.',
    input: { url: z.string().optional(), go: z.enum(['back', 'forward', 'reload']).optional() },
    example: { go: 'reload' },
    positional: ['url'],
  }),
  wait: defineAction({
    summary: 'rarely needed',
    details:
      'Waits for a time, a load state, or until the `url`, `text` or `selector` is there (or `gone`). Returns `matched`; a time-out (10 s by default) is `false`, not an error. `url` is a part of the address, where `*` stands for anything.',
    effect: 'read',
    tip: 'click takes wait_for, which saves this call.',
    input: {
      ms: z.number().min(0).max(LONGEST_WAIT_MS).optional(),
      load: z.enum(['domcontentloaded', 'load', 'networkidle']).optional(),
      ...condition,
      gone: z.boolean().optional(),
      timeout: z.number().min(0).max(LONGEST_WAIT_MS).optional(),
    },
    example: { text: 'Delivery' },
    positional: ['text'],
  }),
  scroll: defineAction({
    summary: '',
    details:
      'Scrolls the page, or the container that holds the target, and shows what came into view. Returns `before`, `after` and `moved`. The default is most of a screen down.',
    effect: 'view',
    tip: 'find reaches the whole page without scrolling.',
    input: {
      ...target,
      dy: z.number().optional(),
      dx: z.number().optional(),
      direction: z.enum(['up', 'down', 'left', 'right']).optional(),
      pixels: z.number().optional(),
      position: z.enum(['top', 'bottom']).optional(),
    },
    example: { dy: 600 },
    positional: ['direction'],
  }),
  scroll_into_view: defineAction({
    summary: '',
    details: 'Brings a target to the middle of the screen.',
    effect: 'view',
    input: target,
    example: { name: 'Save' },
    positional: ['ref'],
  }),
  scroll_to_text: defineAction({
    summary: '',
    details: 'Brings the first visible occurrence of the text to the middle of the screen.',
    effect: 'view',
    input: { text: z.string() },
    example: { text: 'Delivery' },
    positional: ['text'],
  }),
  scroll_find: defineAction({
    summary: 'scroll lazy content until it exists',
    details: 'Looks for `selector` or `text`, scrolling up to `scroll_times` screens (20 by default).',
    effect: 'view',
    input: {
      selector: z.string().optional(),
      text: z.string().optional(),
      scroll_times: z.int().min(1).max(1000).optional(),
    },
    example: { selector: 'footer' },
    positional: ['selector'],
  }),
};
