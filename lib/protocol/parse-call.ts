import { closest } from 'fastest-levenshtein';
import { ALL_TOOLS, type ToolName } from './catalog.ts';
import { ToolError } from './errors.ts';
import type { ActionSpec, ToolSpec } from './spec.ts';
import { z } from './zod.ts';

/** A call that is known to fit its action's spec. */
export interface Call {
  tool: ToolName;
  /** The action's own name, even if a synonym was used. */
  action: string;
  spec: ActionSpec;
  input: Record<string, unknown>;
  session?: string;
  tab?: number;
}

const TOOLS_ON_A_TAB: ToolName[] = ['browser_page', 'browser_network'];
const placement = z.object({ session: z.coerce.string().optional(), tab: z.coerce.number().int().optional() });

export const takesTab = (tool: ToolName): boolean => TOOLS_ON_A_TAB.includes(tool);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Models that must fill in every parameter send `null` for those they do not mean. */
function withoutNulls(value: unknown, depth = 3): unknown {
  if (depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth - 1));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  // A row's empty cell is data, not an absent parameter.
  return Object.fromEntries(entries.map(([key, item]) => [key, key === 'rows' ? item : withoutNulls(item, depth - 1)]));
}

const nearest = (word: string, known: string[]) => closest(word.slice(0, 100), known);

function findAction(tool: ToolName, asked: unknown): [string, ActionSpec] {
  const { actions, synonyms = {} }: ToolSpec = ALL_TOOLS[tool];
  const names = Object.keys(actions);
  if (typeof asked !== 'string') {
    throw new ToolError('invalid_input', `${tool} needs an "action".`, `Use one of: ${names.join(', ')}.`);
  }
  const wanted = Object.hasOwn(synonyms, asked) ? synonyms[asked] : asked;
  const found = Object.entries(actions).find(([name]) => name === wanted);
  if (found) return found;
  const owner = Object.entries(ALL_TOOLS).find(([, other]) => Object.hasOwn(other.actions, asked))?.[0];
  const hint = owner ? `"${asked}" is an action of ${owner}.` : `Did you mean "${nearest(asked, names)}"?`;
  throw new ToolError('unknown_action', `${tool} has no action "${asked.slice(0, 100)}".`, hint);
}

function check<Schema extends z.ZodObject>(action: string, schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const known = Object.keys(schema.shape);
  const takes = known.length ? `${action} takes: ${known.join(', ')}.` : `${action} takes no parameters.`;
  const stray = result.error.issues.find((issue) => issue.code === 'unrecognized_keys' && issue.path.length === 0);
  const key = stray?.code === 'unrecognized_keys' ? stray.keys[0] : undefined;
  if (key !== undefined) {
    const guess = known.length ? `Did you mean "${nearest(key, known)}"? ` : '';
    throw new ToolError('invalid_input', `${action} has no parameter "${key.slice(0, 100)}".`, guess + takes);
  }
  const problems = result.error.issues
    .slice(0, 3)
    .map(({ path, input, message }) => `${path.join('.')}: ${input === undefined ? 'missing' : message}`);
  throw new ToolError('invalid_input', `${problems.join('; ')}.`, takes);
}

export function parseCall(toolName: string, args: unknown): Call {
  if (!Object.hasOwn(ALL_TOOLS, toolName)) {
    const hint = `Did you mean "${nearest(toolName, Object.keys(ALL_TOOLS))}"?`;
    throw new ToolError('unknown_action', `There is no tool "${toolName.slice(0, 100)}".`, hint);
  }
  const tool = toolName as ToolName;
  const given = withoutNulls(args);
  const { action: asked, session, ...parameters } = isRecord(given) ? given : ({} as Record<string, unknown>);
  const [action, spec] = findAction(tool, asked);
  const { tab, ...withoutTab } = parameters;
  const input = check(action, spec.input, takesTab(tool) ? withoutTab : parameters);
  return { tool, action, spec, input, ...check(action, placement, { session, tab: takesTab(tool) ? tab : undefined }) };
}
