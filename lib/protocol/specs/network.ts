import { defineAction, type ToolSpec } from '../spec.ts';

export const networkTool = {
  summary: "A tab's requests and console.",
  actions: {
    start: defineAction({ summary: '', effect: 'read', input: {}, example: {} }),
  },
} satisfies ToolSpec;
