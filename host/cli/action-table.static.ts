/** The specs as plain data. The build runs this module and keeps only its result, since loading zod takes too long. */
import { ALL_TOOLS, type ToolName } from '../../lib/protocol/catalog.ts';
import { takesTab } from '../../lib/protocol/parse-call.ts';
import type { ActionSpec, ToolSpec } from '../../lib/protocol/spec.ts';
import { z } from '../../lib/protocol/zod.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface Parameter {
  /** How a word on the command line becomes a value. `text_or_json` is text unless it starts with a bracket. */
  kind: 'text' | 'number' | 'boolean' | 'json' | 'text_or_json' | 'text_or_boolean';
  list: boolean;
  required: boolean;
  choices?: string[];
  about?: string;
}

export interface Action extends Pick<ActionSpec, 'summary' | 'details' | 'example'> {
  synonyms: string[];
  positional: readonly string[];
  parameters: Record<string, Parameter>;
}

function kindOf({ type, anyOf }: JsonSchema): Parameter['kind'] {
  const types = anyOf?.map((option) => option.type) ?? [type].flat();
  if (types.includes('string') && types.includes('boolean') && !types.includes('number')) return 'text_or_boolean';
  if (types.includes('string')) return types.includes('array') || types.includes('object') ? 'text_or_json' : 'text';
  if (type === 'number' || type === 'integer') return 'number';
  return type === 'boolean' ? 'boolean' : 'json';
}

function toParameter(schema: JsonSchema, required: boolean): Parameter {
  const items = schema.items as JsonSchema | undefined;
  const list = items !== undefined && ['text', 'number'].includes(kindOf(items));
  const value = list ? items : schema;
  return { kind: kindOf(value), list, required, choices: value.enum?.map(String), about: schema.description };
}

function toAction(tool: ToolName, name: string, spec: ActionSpec): Action {
  const { synonyms = {} }: ToolSpec = ALL_TOOLS[tool];
  const { properties = {}, required = [] } = z.toJSONSchema(spec.input, { io: 'input' });
  if (tool !== 'browser_client') properties.session = { type: 'string', description: 'default: the one last used' };
  if (takesTab(tool)) properties.tab = { type: 'integer', description: 'default: the working tab' };
  const parameters = Object.entries(properties).map(([key, schema]) => [
    key,
    toParameter(schema as JsonSchema, required.includes(key)),
  ]);
  return {
    summary: spec.summary,
    details: spec.details,
    example: spec.example,
    synonyms: Object.keys(synonyms).filter((synonym) => synonyms[synonym] === name),
    positional: spec.positional ?? (tool === 'browser_session' ? ['session'] : []),
    parameters: Object.fromEntries(parameters),
  };
}

export default (Object.keys(ALL_TOOLS) as ToolName[]).map((tool) => {
  const { summary, actions }: ToolSpec = ALL_TOOLS[tool];
  return {
    tool,
    command: tool.replace('browser_', ''),
    summary,
    actions: Object.entries(actions).map(([name, spec]) => ({ name, ...toAction(tool, name, spec) })),
  };
});
