import { defineAction } from '../spec.ts';
import { target } from '../target.ts';
import { z } from '../zod.ts';

const record = z.record(z.string(), z.unknown());

export const pageBulkActions = {
  batch: defineAction({
    summary: 'steps: [{action,…}] in one call; rows (objects, or a CSV/XLSX path) repeats them with {{column}}',
    effect: 'compound',
    input: { steps: z.array(record).min(1), rows: z.union([z.string(), z.array(record)]).optional() },
    example: { steps: [{ action: 'fill', name: 'City', text: '{{city}}' }], rows: [{ city: 'Oslo' }] },
    positional: ['steps'],
  }),
  extract_list: defineAction({
    summary: 'a table or list, across Next pages, to a file',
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
