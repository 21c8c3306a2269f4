import { jsonSchema, type ToolSet } from 'ai';
import { findVisionModel } from '../models/locate.ts';
import type { ModelChoice } from '../models/settings.ts';
import { isCompact, seesImages } from '../models/traits.ts';
import { BROWSER_TOOLS, type BrowserToolName } from '../protocol/catalog.ts';
import { toolSchema } from '../protocol/tool-schema.ts';
import { z } from '../protocol/zod.ts';
import type { AddedTool } from './added-tools.ts';
import { CHAT_TOOLS } from './chat-tools.ts';
import { FILE_TOOL } from './file-tool.ts';

const COMPACT_ACTIONS: Partial<Record<BrowserToolName, string[]>> = {
  browser_page: 'navigate snapshot snapshot_read find click fill input_enter select_option press dialog'.split(' '),
  browser_session: ['attach_current'],
  browser_tab: ['attach'],
};

/** Inputs are not checked here: the executor's errors say more than a validator's. */
const described = (description: string, schema: object) => ({ description, inputSchema: jsonSchema(schema) });

function fromZod({ description, input }: { description: string; input: z.ZodObject }) {
  const { $schema, ...schema } = z.toJSONSchema(input, { io: 'input' });
  return described(description, schema);
}

const schemas = new Map<string, ToolSet[string]>();

function browserTool(name: BrowserToolName, actions: string[]): ToolSet[string] {
  const key = `${name} ${actions.join()}`;
  let tool = schemas.get(key);
  if (!tool) {
    const { description, inputSchema } = toolSchema(name, actions);
    schemas.set(key, (tool = described(description, inputSchema)));
  }
  return tool;
}

/** What this model is offered, always in one order so that it can be cached. */
export async function toolsFor(choice: ModelChoice, added: Map<string, AddedTool>): Promise<ToolSet> {
  const compact = isCompact(choice);
  const useless = [!seesImages(choice) && 'screenshot', !(await findVisionModel()) && 'click_vlm'];
  const tools: ToolSet = {};
  for (const name of Object.keys(BROWSER_TOOLS) as BrowserToolName[]) {
    const actions = compact ? COMPACT_ACTIONS[name] : Object.keys(BROWSER_TOOLS[name].actions);
    if (actions)
      tools[name] = browserTool(
        name,
        actions.filter((action) => !useless.includes(action)),
      );
  }
  const own = compact ? { ask_user: CHAT_TOOLS.ask_user } : CHAT_TOOLS;
  for (const [name, tool] of Object.entries({ file: FILE_TOOL, ...own })) tools[name] = fromZod(tool);
  for (const [name, { description, inputSchema }] of added) tools[name] = described(description, inputSchema);
  return tools;
}
