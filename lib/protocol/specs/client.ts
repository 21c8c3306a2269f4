import { defineAction, type ToolSpec } from '../spec.ts';
import { z } from '../zod.ts';

export const clientTool = {
  summary: 'Choose among connected browsers.',
  actions: {
    list: defineAction({
      summary: '',
      details: 'Every known browser with whether it is `connected`, and the `active` one.',
      effect: 'read',
      input: {},
      example: {},
    }),
    status: defineAction({ summary: '', details: 'The same as `list`.', effect: 'read', input: {}, example: {} }),
    use: defineAction({
      summary: '',
      details: 'Sends the rest of the conversation to the browser of that name.',
      effect: 'manage',
      input: { name: z.string() },
      example: { name: 'work' },
      positional: ['name'],
    }),
  },
} satisfies ToolSpec;
