import { ALL_TOOLS, type ToolName } from './catalog.ts';
import { takesTab } from './parse-call.ts';
import type { ActionSpec, ToolSpec } from './spec.ts';
import { fieldTarget, target } from './target.ts';
import { z } from './zod.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A tool as a model is shown it. */
export interface ToolSchema {
  name: ToolName;
  description: string;
  inputSchema: { type: 'object'; properties: Record<string, JsonSchema>; required: string[] };
}

/** The parameters' names, with the eight or nine that name a target written as `T`. */
export function parameterNames({ input: { shape } }: ActionSpec): string[] {
  const names = Object.keys(shape);
  if (shape.ref !== fieldTarget.ref) return names;
  return ['T', ...names.filter((name) => shape[name] !== target[name as keyof typeof target])];
}

function signature(name: string, spec: ActionSpec): string {
  const parameters = parameterNames(spec);
  return [parameters.length ? `${name}(${parameters.join(',')})` : name, spec.summary].filter(Boolean).join(' ');
}

/** Bounds and the like are enforced when a call is parsed; a model needs only the shape. */
function outline(schema: JsonSchema): JsonSchema {
  const { type, anyOf, items, properties } = schema;
  if (anyOf) return { anyOf: anyOf.map(outline) };
  if (schema.enum) return { type, enum: schema.enum };
  if (type === 'array') return { type, items: outline(items as JsonSchema) };
  // The summaries describe objects that hold a target, which would repeat all its parameters.
  if (!properties || 'ref' in properties) return { type };
  const outlined = Object.entries(properties).map(([key, value]) => [key, outline(value as JsonSchema)]);
  return { type, properties: Object.fromEntries(outlined) };
}

/** One flat object for all actions, because providers reject a top-level `oneOf`. */
export function toolSchema(name: ToolName, onlyActions?: readonly string[]): ToolSchema {
  const tool: ToolSpec = ALL_TOOLS[name];
  const actions = Object.entries(tool.actions).filter(([action]) => onlyActions?.includes(action) ?? true);
  const properties: Record<string, JsonSchema> = { action: { type: 'string' } };
  if (name !== 'browser_client') properties.session = { type: 'string' };
  if (takesTab(name)) properties.tab = { type: 'integer' };
  for (const [, spec] of actions) {
    for (const [key, value] of Object.entries(z.toJSONSchema(spec.input, { io: 'input' }).properties ?? {})) {
      const schema = outline(value as JsonSchema);
      const earlier = properties[key]?.enum;
      properties[key] = earlier ? { ...schema, enum: [...new Set([...earlier, ...(schema.enum ?? [])])] } : schema;
    }
  }
  return {
    name,
    description: `${tool.summary} Actions: ${actions.map(([action, spec]) => signature(action, spec)).join('; ')}`,
    inputSchema: { type: 'object', properties, required: ['action'] },
  };
}
