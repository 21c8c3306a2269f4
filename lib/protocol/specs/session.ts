import { defineAction, type ToolSpec } from '../spec.ts';
import { z } from '../zod.ts';

export const GROUP_COLORS = ['blue', 'green', 'purple', 'orange', 'cyan', 'pink', 'yellow', 'red', 'grey'] as const;
export type GroupColor = (typeof GROUP_COLORS)[number];

export const groupTitle = z.string().max(200);

const look = { title: groupTitle.optional(), color: z.enum(GROUP_COLORS).optional() };
const keep_alive = z.boolean().optional();

export const sessionTool = {
  summary: 'A session is a tab group.',
  actions: {
    create: defineAction({
      summary: 'returns the page',
      details:
        'Opens `url` in a new tab group, which becomes the current session. `background` leaves the user on their tab. `keep_alive` keeps the group without asking when the conversation ends. Without `url` it opens nothing, and makes a lasting group to move tabs into with `browser_tab attach_batch`.',
      effect: 'navigate',
      tip: 'Act on a ref. Close the session when done.',
      input: { url: z.string().optional(), ...look, background: z.boolean().optional(), keep_alive },
      example: { url: 'about:blank', title: 'Research' },
      positional: ['url'],
    }),
    attach_current: defineAction({
      summary: "take the user's current tab",
      details:
        'Makes a session of the tab that the user is looking at, and returns its page. The tab is never closed with the session.',
      effect: 'read',
      tip: 'Act on a ref. Release the session when done.',
      input: { ...look, keep_alive },
      example: { title: 'Inbox' },
    }),
    list: defineAction({
      summary: '',
      details:
        'Returns `sessions`, each with a `status`: `owned` (by this conversation), `available` (kept or released) or `busy` (in use by another).',
      effect: 'read',
      input: {},
      example: {},
    }),
    attach: defineAction({
      summary: 'resume a kept one',
      details: 'Takes the available session named by `session`, and returns its tabs.',
      effect: 'manage',
      input: {},
      example: {},
    }),
    update: defineAction({
      summary: '',
      details: "Changes the group's title or colour.",
      effect: 'manage',
      input: look,
      example: { title: 'Flights', color: 'green' },
      positional: ['title'],
    }),
    release: defineAction({
      summary: 'keeps the tabs',
      details: 'Gives up control and detaches the debugger. The group stays, and any conversation may attach it.',
      effect: 'manage',
      input: {},
      example: {},
    }),
    close: defineAction({
      summary: '',
      details: "Closes the tabs that the agent opened. The user's own tabs go back to where they were.",
      effect: 'manage',
      input: {},
      example: {},
    }),
  },
  synonyms: { rename: 'update' },
} satisfies ToolSpec;
