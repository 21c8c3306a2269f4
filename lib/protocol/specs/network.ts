import { defineAction, type ToolSpec } from '../spec.ts';
import { z } from '../zod.ts';

const filter = z.string().optional();

export const networkTool = {
  summary: "A tab's requests and console.",
  actions: {
    start: defineAction({
      summary: '',
      details:
        "Records the tab's requests and console from now on, in place of any earlier recording. The latest 500 of each are kept.",
      effect: 'read',
      input: {},
      example: {},
      tip: 'Act on the page or reload it, then use list.',
    }),
    list: defineAction({
      summary: '',
      details:
        'One request to a line: id, method, status, type and URL. `filter` keeps the lines that contain all of its words, such as `POST api`.',
      effect: 'read',
      input: { filter },
      example: { filter: 'document' },
      positional: ['filter'],
    }),
    detail: defineAction({
      summary: '',
      details:
        "One request's headers and text bodies. Cookies, authorization headers, and fields named like passwords, tokens or card numbers are masked.",
      effect: 'read',
      input: { request_id: z.string() },
      example: { request_id: 'r1' },
      positional: ['request_id'],
    }),
    console: defineAction({
      summary: '',
      details:
        "Console messages, uncaught errors and failed loads. It needs no `start`, for Chrome keeps the current page's messages.",
      effect: 'read',
      input: { filter },
      example: { filter: 'error' },
      positional: ['filter'],
    }),
    stop: defineAction({
      summary: '',
      details: 'Stops recording. What was recorded can still be listed, but without response bodies.',
      effect: 'read',
      input: {},
      example: {},
    }),
  },
} satisfies ToolSpec;
