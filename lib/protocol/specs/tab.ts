import { defineAction, type ToolSpec } from '../spec.ts';

export const tabTool = {
  summary: 'Tabs.',
  actions: {
    list: defineAction({ summary: '', effect: 'read', input: {}, example: {} }),
  },
} satisfies ToolSpec;
