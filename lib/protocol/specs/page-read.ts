import { defineAction } from '../spec.ts';
import { target } from '../target.ts';
import { z } from '../zod.ts';

export const pageReadActions = {
  snapshot: defineAction({
    summary: 'prose and controls, the visible part first',
    details:
      'The page as text, with what is on screen first. `interactive` keeps only controls. `compact` shortens prose to its first words. `depth` limits nesting and `selector` limits the region. `cursor: false` leaves out things that are only clickable. `urls` adds link addresses. `max_elements` keeps controls first.',
    effect: 'read',
    tip: 'Act on a ref. Actions report their own changes.',
    input: {
      interactive: z.boolean().optional(),
      compact: z.boolean().optional(),
      depth: z.int().min(0).optional(),
      selector: z.string().optional(),
      cursor: z.boolean().optional(),
      urls: z.boolean().optional(),
      format: z.enum(['text', 'json']).optional(),
      max_elements: z.int().min(1).optional(),
    },
    example: { interactive: true },
  }),
  snapshot_read: defineAction({
    summary: 'more of a paged reply',
    details:
      'Another chunk of a paged reply, whose `snapshot_path` is `path`. Without `offset` it goes on from the last chunk read. `length` is at most 100,000.',
    effect: 'read',
    input: { path: z.string(), offset: z.int().min(0).optional(), length: z.int().min(1).max(100_000).optional() },
    example: { path: 's1', offset: 0 },
    positional: ['path', 'offset'],
  }),
  find: defineAction({
    summary: 'search the whole page; gives refs',
    details: 'Matches controls by `name` and `role`, or any `text`. Each match comes with the row it is in.',
    effect: 'read',
    tip: 'Its refs work even off screen.',
    input: {
      name: z.string().optional(),
      role: z.string().optional(),
      text: z.string().optional(),
      exact: z.boolean().optional(),
      limit: z.int().min(1).optional(),
    },
    example: { name: 'Save', role: 'button' },
    positional: ['text'],
  }),
  get: defineAction({
    summary: '',
    details:
      'Returns `value`. `inspect` gives visibility, attributes, size and scroll figures. Without a target, `text` and `html` are those of the page.',
    effect: 'read',
    input: { what: z.enum(['title', 'url', 'text', 'value', 'html', 'box', 'inspect']), ...target },
    example: { what: 'value', name: 'City' },
    positional: ['what', 'ref'],
  }),
  find_elements: defineAction({
    summary: '',
    details: 'Lists the elements that match a CSS selector, with refs and any `attributes` asked for.',
    effect: 'read',
    input: { selector: z.string(), attributes: z.array(z.string()).optional(), limit: z.int().min(1).optional() },
    example: { selector: 'a', attributes: ['href'] },
    positional: ['selector'],
  }),
  find_attributes: defineAction({
    summary: '',
    details: 'The values of `attributes` on each match, as JSON. Without `attributes`, all of them.',
    effect: 'read',
    input: { selector: z.string(), attributes: z.array(z.string()).optional(), limit: z.int().min(1).optional() },
    example: { selector: 'input', attributes: ['name', 'type'] },
    positional: ['selector'],
  }),
  check_exist: defineAction({
    summary: '',
    details: 'Returns `exists`, with the number of matches and of visible ones.',
    effect: 'read',
    input: { selector: z.string() },
    example: { selector: 'form' },
    positional: ['selector'],
  }),
};
