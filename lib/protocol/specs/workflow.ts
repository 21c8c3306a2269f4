import { defineAction, type ToolSpec } from '../spec.ts';
import { workflowName } from '../workflow.ts';
import { z } from '../zod.ts';
import { record, rowsInput } from './page-bulk.ts';

const name = z.string();

export const workflowTool = {
  summary: 'Saved steps that run without a model.',
  actions: {
    list: defineAction({
      summary: '',
      details: 'Each workflow with its inputs and their defaults.',
      effect: 'read',
      input: {},
      example: {},
    }),
    save: defineAction({
      summary: "this session's (last N) steps",
      details:
        'Saves the steps that succeeded since the last save. Each value that was typed or chosen becomes an input, named after its field. With `repair: true` it keeps the repair that the last run made instead.',
      effect: 'manage',
      input: { name: workflowName, last: z.int().min(1).optional(), repair: z.boolean().optional() },
      example: { name: 'set-city' },
      positional: ['name'],
    }),
    run: defineAction({
      summary: '',
      details:
        'Checks the outcome of each step, and stops when one no longer fits. An input that is left out has its default. With `rows`, it runs once per row as a batch does, taking inputs from the columns.',
      effect: 'compound',
      input: { name, inputs: record.optional(), ...rowsInput },
      example: { name: 'set-city', inputs: { city: 'Bergen' } },
      positional: ['name', 'inputs'],
    }),
    delete: defineAction({
      summary: '',
      details: 'Deletes a workflow and its schedules.',
      effect: 'manage',
      input: { name },
      example: { name: 'set-city' },
      positional: ['name'],
    }),
  },
} satisfies ToolSpec;
