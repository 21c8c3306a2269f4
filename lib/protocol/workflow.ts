import { z } from './zod.ts';

const text = z.string().max(2000).optional();

/** What an element was like when a step was saved: enough to find it again after its ids, classes or place change. */
const anchor = z.strictObject({
  role: z.string(),
  /** Its accessible name, or its words. */
  name: text,
  /** What tells it apart if it has no name. */
  hint: text,
  type: text,
  /** For a password field: where it is, which is where its secret belongs. */
  origin: text,
  /** Its `name` attribute. */
  field: text,
  id: text,
  test_id: text,
  /** The path that a link or a submit button leads to. */
  path: text,
  /** The heading or legend above it. */
  section: text,
  /** The other texts of its record, for one that every record has, such as Delete. */
  row: z.array(z.string()).optional(),
  /** It had namesakes, so being the only one of that name left proves nothing. */
  twins: z.boolean().optional(),
});

const outcome = z.strictObject({
  /** The path of the page that the step leads to, where `*` stands for one segment. */
  path: text,
  /** Words that the page shows after the step. */
  text,
});

/** A `browser_page` call in which `like` may stand for a target. */
const step = z.looseObject({
  action: z.string(),
  like: anchor.optional(),
  to_like: anchor.optional(),
  fields: z.array(z.looseObject({ like: anchor.optional() })).optional(),
  expect: outcome.optional(),
});

const input = z.strictObject({
  name: z.string().trim().min(1).max(100),
  /** Without one, the input must be given. */
  default: z.string().optional(),
  /** Its value names a file. */
  file: z.boolean().optional(),
});

export const MOST_STEPS = 200;

export const workflowName = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u, 'must be up to 60 letters, digits, - and _, with no spaces');

/** Also the format of an exported file. */
export const workflowDefinition = z.strictObject({
  name: workflowName,
  description: z.string().max(500).default(''),
  inputs: z.array(input).max(500).default([]),
  steps: z.array(step).min(1).max(MOST_STEPS),
});

export type Anchor = z.infer<typeof anchor>;
export type Expectation = z.infer<typeof outcome>;
export type WorkflowStep = z.infer<typeof step>;
export type WorkflowInput = z.infer<typeof input>;
export type WorkflowDefinition = z.infer<typeof workflowDefinition>;
