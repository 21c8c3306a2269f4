import type { LanguageModelV4, LanguageModelV4CallOptions, LanguageModelV4Message } from '@ai-sdk/provider';
import { modelError } from './problems.ts';

/** The part of Chrome's Prompt API that is used here. */
interface PromptApi {
  availability(): Promise<string>;
  create(options: { initialPrompts: Said[]; signal?: AbortSignal }): Promise<{
    prompt(input: Said[], options: { responseConstraint?: object; signal?: AbortSignal }): Promise<string>;
    destroy(): void;
  }>;
}

interface Said {
  role: string;
  content: string;
}

export const BUILT_IN_MODEL = 'gemini-nano';

const promptApi = () => (globalThis as { LanguageModel?: PromptApi }).LanguageModel;

/** A model that has yet to be downloaded is not offered: that takes gigabytes. */
export const isBuiltInReady = async (): Promise<boolean> => (await promptApi()?.availability()) === 'available';

function toSaid({ role, content }: LanguageModelV4Message): Said {
  if (typeof content === 'string') return { role, content };
  const texts = content.map((part) => {
    if (part.type === 'tool-call') return JSON.stringify({ tool: part.toolName, input: part.input });
    if (part.type === 'tool-result' && 'value' in part.output) return `Tool result:\n${String(part.output.value)}`;
    return part.type === 'text' ? part.text : '';
  });
  return { role: role === 'tool' ? 'user' : role, content: texts.join('\n') };
}

/** The model has no tool calling of its own, so its answer is constrained to a call or a text. */
function toolProtocol({ tools = [], toolChoice }: LanguageModelV4CallOptions) {
  const functions = toolChoice?.type === 'none' ? [] : tools.filter((tool) => tool.type === 'function');
  if (functions.length === 0) return undefined;
  const object = (properties: object) => ({ type: 'object', properties, required: Object.keys(properties) });
  const calls = functions.map(({ name, inputSchema }) => object({ tool: { const: name }, input: inputSchema }));
  return {
    constraint: { anyOf: [...calls, object({ say: { type: 'string' } })] },
    instructions: [
      'Reply with {"tool":…,"input":{…}} to use a tool, or {"say":…} to answer the user. Tools:',
      ...functions.map(({ name, description }) => `${name}: ${description}`),
    ].join('\n'),
  };
}

async function generate(options: LanguageModelV4CallOptions) {
  const api = promptApi();
  if (!api || !(await isBuiltInReady())) throw modelError('unknown_model', "Chrome's built-in model is not ready.");
  const protocol = toolProtocol(options);
  const said = options.prompt.map(toSaid);
  const system = [
    ...said.filter(({ role }) => role === 'system').map(({ content }) => content),
    protocol?.instructions,
  ];
  const signal = options.abortSignal;
  const session = await api.create({ initialPrompts: [{ role: 'system', content: system.join('\n\n') }], signal });
  try {
    const conversation = said.filter(({ role }) => role !== 'system');
    const answer = await session.prompt(conversation, { responseConstraint: protocol?.constraint, signal });
    return (protocol ? JSON.parse(answer) : { say: answer }) as { say?: string; tool?: string; input?: object };
  } catch (error) {
    throw (error as Error).name === 'QuotaExceededError' ? modelError('context_full') : error;
  } finally {
    session.destroy();
  }
}

/** It does not stream: wrap it in `simulateStreamingMiddleware`. */
export const builtInModel: LanguageModelV4 = {
  specificationVersion: 'v4',
  provider: 'chrome',
  modelId: BUILT_IN_MODEL,
  supportedUrls: {},
  doStream: () => Promise.reject(new Error('The built-in model does not stream.')),
  async doGenerate(options) {
    const { say = '', tool, input } = await generate(options);
    return {
      content: tool
        ? [{ type: 'tool-call', toolCallId: crypto.randomUUID(), toolName: tool, input: JSON.stringify(input) }]
        : [{ type: 'text', text: say }],
      finishReason: { unified: tool ? 'tool-calls' : 'stop', raw: undefined },
      usage: {
        inputTokens: { total: undefined, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
        outputTokens: { total: undefined, text: undefined, reasoning: undefined },
      },
      warnings: [],
    };
  },
};
