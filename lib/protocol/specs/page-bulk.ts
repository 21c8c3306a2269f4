import { defineAction } from '../spec.ts';
import { target } from '../target.ts';
import { z } from '../zod.ts';

export const record = z.record(z.string(), z.unknown());

export const rowsInput = { rows: z.union([z.string(), z.array(record)]).optional(), resume: z.boolean().optional() };

export const pageBulkActions = {
  batch: defineAction({
    summary: 'steps: [{action,…}] in one call; rows (objects, or a CSV/XLSX path) repeats them with {{column}}',
    details:
      'Runs `steps`, once or for each of `rows`. It stops at the first failure and says where. After a stop or a crash, the same call goes on without repeating a row. `resume: true` also goes on with changed steps, and `resume: false` does every row again.',
    effect: 'compound',
    input: { steps: z.array(record).min(1).max(200), ...rowsInput },
    example: { steps: [{ action: 'fill', name: 'City', text: '{{city}}' }], rows: [{ city: 'Oslo' }] },
    positional: ['steps'],
  }),
  extract_list: defineAction({
    summary: 'the main table or list, over all its pages, to a file',
    details:
      'Finds the repeated rows in or around the target, or the main ones of the page. It follows Next or scrolls by itself; `next` names the control if it is not found, and `next: ""` keeps to this page. Returns `path`, `count`, `complete` and a sample.',
    effect: 'compound',
    input: {
      ...target,
      next: z.string().optional(),
      limit: z.int().min(1).optional(),
      format: z.enum(['csv', 'xlsx', 'json']).optional(),
    },
    example: { format: 'csv' },
    positional: ['ref'],
  }),
};
