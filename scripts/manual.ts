/** Writes docs/tools.md from the action specs. */
import fs from 'node:fs';
import { ALL_TOOLS } from '../lib/protocol/catalog.ts';
import { parameterNames } from '../lib/protocol/tool-schema.ts';
import { z } from '../lib/protocol/zod.ts';

export const MANUAL = new URL('../docs/tools.md', import.meta.url);

const OPENING = `# Tools

<!-- Generated from lib/protocol/specs by \`npm run docs\`. -->

The side panel's agent, MCP clients and the command line have the same actions. A call is \`action\` plus flat parameters; \`null\` means absent. Required parameters are in bold, and _target_ is any one way to [name an element](pages.md#targets). [Pages](pages.md) describes replies, snapshots and errors.

Every action takes \`session\`, which defaults to the one last used. Page and network actions also take \`tab\`.`;

function typeOf({ type, anyOf, items, properties, enum: choices }) {
  if (choices) return choices.join(' | ');
  if (anyOf) return anyOf.map(typeOf).join(' or ');
  if (type === 'array') return `list of ${typeOf(items)}`;
  if (!properties) return [type].flat().join(' or ');
  return `{${Object.keys(properties)
    .join(', ')
    .replace(/^ref,.* text/, 'target')}}`;
}

function parametersOf(spec) {
  const { properties = {}, required = [] } = z.toJSONSchema(spec.input, { io: 'input' });
  return parameterNames(spec).map((name) => {
    if (name === 'T') return '_target_';
    return `${required.includes(name) ? `**\`${name}\`**` : `\`${name}\``} (${typeOf(properties[name])})`;
  });
}

function actionSection([action, spec], synonyms) {
  const others = Object.keys(synonyms).filter((synonym) => synonyms[synonym] === action);
  const parameters = parametersOf(spec);
  return [
    `### ${action}`,
    [spec.details, others.length && `Also called \`${others.join('`, `')}\`.`].filter(Boolean).join(' '),
    parameters.length && `Takes ${parameters.join(', ')}.`,
    `\`\`\`json\n${JSON.stringify({ action, ...spec.example })}\n\`\`\``,
  ].filter(Boolean);
}

export function renderManual() {
  const sections = Object.entries(ALL_TOOLS).flatMap(([tool, { actions, synonyms = {} }]) => [
    `## ${tool}`,
    `On the command line: \`tabwright ${tool.replace('browser_', '')} ACTION\`.`,
    ...Object.entries(actions).flatMap((entry) => actionSection(entry, synonyms)),
  ]);
  return `${[OPENING, ...sections].join('\n\n')}\n`;
}

if (import.meta.main) fs.writeFileSync(MANUAL, renderManual());
