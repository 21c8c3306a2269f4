import type { ToolCallPart, ToolCallRepairFunction, ToolSet } from 'ai';
import { jsonrepair } from 'jsonrepair';
import { BROWSER_TOOLS } from '../protocol/catalog.ts';
import type { ToolSpec } from '../protocol/spec.ts';
import { z } from '../protocol/zod.ts';

type Input = Record<string, unknown>;

/** Stands for arguments that could not be read, so that the model is told so. */
export const UNREADABLE = 'unreadable_json';

const WRAPPERS = ['parameters', 'params', 'arguments', 'args', 'input'];
const SPECS: Record<string, ToolSpec> = BROWSER_TOOLS;

const isInput = (value: unknown): value is Input => z.record(z.string(), z.unknown()).safeParse(value).success;

/** Mends quotes, commas and fences. Text that breaks off is not completed: half a value would be typed as if whole. */
function looseJson(text: string): unknown {
  try {
    return /[}\]][\s`]*$/.test(text) ? JSON.parse(jsonrepair(text)) : JSON.parse(text);
  } catch {
    return undefined;
  }
}

const ownerOf = (action: string) =>
  Object.entries(SPECS).find(([, { actions, synonyms = {} }]) =>
    Object.hasOwn({ ...actions, ...synonyms }, action),
  )?.[0];

/** Models prefix a tool's name, change its case, or call an action as if it were a tool. */
function resolveName(asked: string, input: Input, tools: ToolSet): { toolName: string; input: Input } | undefined {
  if (Object.hasOwn(tools, asked)) return { toolName: asked, input };
  const words = asked.toLowerCase().replace(/^functions\./, '');
  if (Object.hasOwn(tools, words)) return { toolName: words, input };
  const [, named, action = ''] =
    /^(?:(browser_(?:page|session|tab|network|workflow))[._]|browser_)?(.*)$/s.exec(words) ?? [];
  const toolName = named ?? ownerOf(action);
  return toolName ? { toolName, input: { action, ...input } } : undefined;
}

export const repairToolCall: ToolCallRepairFunction<ToolSet> = async ({ toolCall, tools }) => {
  const parsed = looseJson(toolCall.input.trim() || '{}');
  const input = isInput(parsed) ? parsed : { [UNREADABLE]: toolCall.input.slice(0, 200) };
  const call = resolveName(toolCall.toolName, input, tools);
  return call ? { ...toolCall, toolName: call.toolName, input: JSON.stringify(call.input) } : null;
};

/** Small models write a call in place of an answer. Only an answer that holds nothing else counts. */
export function callsWrittenAsText(text: string, tools: ToolSet): ToolCallPart[] {
  const json = /^\s*(?:<tool_call>|```(?:json)?)?\s*(\{.*\})\s*(?:<\/tool_call>|```)?\s*$/s.exec(text)?.[1];
  const written = json && looseJson(json);
  if (!isInput(written) || typeof written.name !== 'string') return [];
  const input = written.arguments ?? written.parameters;
  const call = isInput(input) && resolveName(written.name, input, tools);
  return call ? [{ type: 'tool-call', toolCallId: crypto.randomUUID(), ...call }] : [];
}

/** Undoes slips that have only one reading: encoding twice, nesting the parameters, or quoting a number or a list. */
export function mendInput(toolName: string, given: unknown): Input {
  const decoded = typeof given === 'string' ? looseJson(given) : given;
  if (!isInput(decoded)) return { [UNREADABLE]: true };
  const actions = Object.hasOwn(SPECS, toolName) ? SPECS[toolName]?.actions : undefined;
  if (!actions) return decoded;
  const entries = Object.entries(decoded).flatMap(([key, value]): [string, unknown][] =>
    WRAPPERS.includes(key) && isInput(value) ? Object.entries(value) : [[key, value]],
  );
  const action = entries.find(([key]) => key === 'action')?.[1];
  const shape = Object.entries(actions).find(([name]) => name === action)?.[1].input.shape ?? {};
  const mended = entries.map(([key, value]) => {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!schema || value === null) return [key, value];
    const other = typeof value === 'string' ? looseJson(value) : typeof value === 'number' ? String(value) : value;
    return [key, [value, other, [value]].find((one) => one !== undefined && z.safeParse(schema, one).success) ?? value];
  });
  return Object.fromEntries(mended);
}
