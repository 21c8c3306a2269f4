import { defineAction, type ToolSpec } from '../spec.ts';
import { z } from '../zod.ts';
import { groupTitle } from './session.ts';

const MOST_TABS = 5000;

const tab = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const tabs = z.array(tab).min(1).max(MOST_TABS);

export const tabTool = {
  summary: 'Tabs.',
  actions: {
    list: defineAction({
      summary: '',
      details:
        "Returns `tabs`, each with `tab_id`, `url` and `title`: those of the named session, else of all this conversation's. `target` marks the one that page actions go to.",
      effect: 'read',
      input: {},
      example: {},
    }),
    user_list: defineAction({
      summary: "the user's",
      details:
        'The tabs that are in no session, with `active`, `pinned` and `group` where they apply. A long list is paged as text, a tab to a line.',
      effect: 'read',
      input: {},
      example: {},
    }),
    active: defineAction({
      summary: '',
      details: 'The tab that page actions go to. With no session, the tab that the user is looking at.',
      effect: 'read',
      input: {},
      example: {},
    }),
    find_tab: defineAction({
      summary: '',
      details: "The tabs, this conversation's and the user's, whose URL or title contains `url`.",
      effect: 'read',
      input: { url: z.string().min(1) },
      example: { url: 'localhost' },
      positional: ['url'],
    }),
    open: defineAction({
      summary: '',
      details:
        'Opens a tab in the session, makes it the target and returns its page. Past 20 tabs opened by the agent, the least recently used is closed and named in `closed_tabs`.',
      effect: 'navigate',
      input: { url: z.string() },
      example: { url: 'about:blank' },
      positional: ['url'],
    }),
    activate: defineAction({
      summary: 'make it the target',
      details: 'Page actions go to this tab from now on. It is also shown, unless the session is in the background.',
      effect: 'manage',
      input: { tab },
      example: { tab: 42 },
      positional: ['tab'],
    }),
    close: defineAction({
      summary: '',
      details: 'Closes `tab`, `tabs`, or else the target. The user is asked about any tab that the agent did not open.',
      effect: 'manage',
      input: { tab: tab.optional(), tabs: tabs.optional() },
      example: {},
      positional: ['tab'],
    }),
    attach: defineAction({
      summary: '',
      details:
        "Moves one of the user's tabs into the session, or into a new one, and makes it the target. Its page is not read, and reading it takes the usual consent. A pinned tab joins without moving.",
      effect: 'manage',
      input: { tab },
      example: { tab: 42 },
      positional: ['tab'],
    }),
    attach_batch: defineAction({
      summary: '',
      details: 'Attaches several tabs at once. Any that cannot be attached are listed in `skipped`, with the cause.',
      effect: 'manage',
      input: { tabs },
      example: { tabs: [42] },
      positional: ['tabs'],
    }),
    detach: defineAction({
      summary: '',
      details: "Takes a tab out of the session and leaves it open. One of the user's goes back to where it was.",
      effect: 'manage',
      input: { tab },
      example: { tab: 42 },
      positional: ['tab'],
    }),
    move: defineAction({
      summary: '',
      details:
        'Moves a tab to `index`, counted from 0 within its group, or within its window if it has none. -1 is the end. A tab never changes group by moving.',
      effect: 'manage',
      input: { tab, index: z.int().min(-1) },
      example: { tab: 42, index: 0 },
      positional: ['tab', 'index'],
    }),
    tidy: defineAction({
      summary: "group the user's tabs and close duplicates; plans by itself",
      details:
        "Groups the tabs that are in no group and not pinned, and closes exact duplicates and blank tabs. With no `groups`, a chat's model sorts them by topic; otherwise they are grouped by site. `undo` reverses the last tidy-up.",
      effect: 'manage',
      input: {
        groups: z
          .array(z.strictObject({ title: groupTitle, tabs }))
          .max(MOST_TABS)
          .optional(),
        undo: z.boolean().optional(),
      },
      example: {},
    }),
    preview: defineAction({
      summary: 'a local HTML file',
      details:
        'Opens an allowed HTML file, with its styles, scripts and pictures, and returns the page. It uses no `file://` URL and no port. It can load nothing from the web. Preview it again to see changes to the files.',
      effect: 'navigate',
      input: { path: z.string().min(1) },
      example: { path: 'report.html' },
      positional: ['path'],
    }),
  },
} satisfies ToolSpec;
