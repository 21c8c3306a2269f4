import { defineAction, type ToolSpec } from '../spec.ts';

export const workflowTool = {
  summary: 'Saved steps that run without a model.',
  actions: {
    list: defineAction({ summary: '', effect: 'read', input: {}, example: {} }),
  },
} satisfies ToolSpec;
