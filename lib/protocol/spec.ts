import { z } from './zod.ts';

/** What an action can do to the world. Policy, step counts and MCP annotations follow from it. */
export type Effect =
  /** Looks at a page or at our own state. */
  | 'read'
  /** Changes what is shown, but sends the page nothing: scrolling, hovering. */
  | 'view'
  /** Loads a URL. */
  | 'navigate'
  /** Clicks or presses, which may submit. */
  | 'interact'
  /** Puts the caller's text or files into a page. */
  | 'write'
  | 'script'
  /** Arranges tabs, groups or saved things without touching a page. */
  | 'manage'
  /** Runs other actions, each of which passes the executor itself. */
  | 'compound';

export interface ActionSpec<Input extends z.ZodObject = z.ZodObject> {
  /** What a model is told on every request, so every word costs. */
  summary: string;
  /** More for the manual and the command line's help. */
  details?: string;
  effect: Effect;
  input: Input;
  example: z.input<Input>;
  /** Sent as `_hint` at the action's first use in a session. */
  tip?: string;
  /** Parameters that the command line takes by position, in order. */
  positional?: readonly string[];
}

export function defineAction<Shape extends z.ZodRawShape>(
  spec: Omit<ActionSpec<z.ZodObject<Shape, z.core.$strict>>, 'input'> & { input: Shape },
): ActionSpec<z.ZodObject<Shape, z.core.$strict>> {
  return { ...spec, input: z.strictObject(spec.input) };
}

export interface ToolSpec {
  summary: string;
  actions: Record<string, ActionSpec>;
  /** Other names that are accepted for an action. */
  synonyms?: Record<string, string>;
}
