import { defineAction, type ToolSpec } from '../spec.ts';
import { z } from '../zod.ts';

export const GROUP_COLORS = ['blue', 'green', 'purple', 'orange', 'cyan', 'pink', 'yellow', 'red', 'grey'] as const;
export type GroupColor = (typeof GROUP_COLORS)[number];

const look = {
  title: z.string().optional(),
  color: z.enum(GROUP_COLORS).optional(),
};
const keep_alive = z.boolean().optional();

export const sessionTool = {
  summary: 'A session is a tab group.',
  actions: {
    create: defineAction({
      summary: 'returns the page',
      effect: 'navigate',
      input: { url: z.string().optional(), ...look, background: z.boolean().optional(), keep_alive },
      example: { url: 'about:blank', title: 'Research' },
      positional: ['url'],
    }),
    attach_current: defineAction({
      summary: "take the user's current tab",
      effect: 'read',
      input: { ...look, keep_alive },
      example: {},
    }),
    list: defineAction({ summary: '', effect: 'read', input: {}, example: {} }),
    attach: defineAction({ summary: 'resume a kept one', effect: 'manage', input: {}, example: {} }),
    update: defineAction({ summary: '', effect: 'manage', input: look, example: { color: 'green' } }),
    release: defineAction({ summary: 'keeps the tabs', effect: 'manage', input: {}, example: {} }),
    close: defineAction({ summary: '', effect: 'manage', input: {}, example: {} }),
  },
  synonyms: { rename: 'update' },
} satisfies ToolSpec;
