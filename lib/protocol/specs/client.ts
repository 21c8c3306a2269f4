import { defineAction, type ToolSpec } from '../spec.ts';
import { z } from '../zod.ts';

export const clientTool = {
  summary: 'Choose among connected browsers.',
  actions: {
    list: defineAction({ summary: '', effect: 'read', input: {}, example: {} }),
    status: defineAction({ summary: '', effect: 'read', input: {}, example: {} }),
    use: defineAction({
      summary: '',
      effect: 'manage',
      input: { name: z.string() },
      example: { name: 'work' },
      positional: ['name'],
    }),
  },
} satisfies ToolSpec;
