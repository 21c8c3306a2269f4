import { z } from '../protocol/zod.ts';
import type { Problem } from '../store/tables/chats.ts';
import { BUILT_IN_MODEL, isBuiltInReady } from './built-in.ts';
import { accessTo, keyedFetch, withoutKey } from './endpoint.ts';
import { PRESETS } from './presets.ts';
import { codeForResponse, modelError, problem, problemIn } from './problems.ts';
import { type Endpoint, localServers, type ModelChoice } from './settings.ts';

export interface ModelList {
  models: string[];
  suggested?: string;
  problem?: Problem;
}

const LIST_MS = 15_000;
const LOCAL_MS = 2000;
const NOT_FOR_CHAT = /embed|whisper|tts|dall-e|moderation|rerank|transcribe|realtime|audio|imagen|-image|veo-|sora/i;
const OLLAMA_DEFAULT_CONTEXT = 4096;
const LOCAL_CONTEXT = 8192;
/** Far below what hosted models hold: it is what keeps a long run cheap. */
const WORKING_CONTEXT = 32_000;

async function getJson(endpoint: Endpoint, path: string, ms: number): Promise<unknown> {
  const { url, key, headers } = await accessTo(endpoint);
  const response = await keyedFetch(new URL(path, `${url}/`), { headers, signal: AbortSignal.timeout(ms) });
  if (response.ok) return response.json().catch(() => Promise.reject(modelError('bad_url')));
  const body = withoutKey(await response.text(), key);
  throw modelError(codeForResponse(response.status, body, endpoint.preset), body);
}

async function modelNames(endpoint: Endpoint, ms: number): Promise<string[]> {
  const { api } = PRESETS[endpoint.preset];
  if (api === 'chrome') return (await isBuiltInReady()) ? [BUILT_IN_MODEL] : [];
  const query = api === 'google' ? '?pageSize=1000' : api === 'anthropic' ? '?limit=1000' : '';
  const entries = z.array(z.looseObject({ id: z.string().optional(), name: z.string().optional() }));
  const list = z.object({ data: entries.nullish(), models: entries.optional() });
  const { data } = list.safeParse(await getJson(endpoint, `models${query}`, ms));
  if (!data || (data.data === undefined && !data.models)) throw modelError('bad_url');
  const lacks = (abilities: unknown, ability: string) => Array.isArray(abilities) && !abilities.includes(ability);
  return (data.data ?? data.models ?? [])
    .filter((model) => !lacks(model.supportedGenerationMethods, 'generateContent'))
    .filter((model) => !lacks(model.supported_parameters, 'tools'))
    .map(({ id, name }) => id ?? name?.replace(/^models\//, '') ?? '')
    .filter((name) => name && !NOT_FOR_CHAT.test(name));
}

export async function listModels(endpoint: Endpoint, ms = LIST_MS): Promise<ModelList> {
  try {
    const models = (await modelNames(endpoint, ms)).sort(new Intl.Collator('en', { numeric: true }).compare);
    const preferred = (PRESETS[endpoint.preset].prefer ?? []).map((name) => models.findLast((id) => name.test(id)));
    return { models, suggested: preferred.find(Boolean) ?? models[0] };
  } catch (error) {
    return { models: [], problem: problemIn(error) ?? problem('unreachable') };
  }
}

export async function findLocalModels(): Promise<(Endpoint & ModelList)[]> {
  const usual = (['ollama', 'lmstudio'] as const).map((preset) => ({ preset, baseUrl: PRESETS[preset].baseUrl }));
  const endpoints: Endpoint[] = [...((await localServers.get()) ?? usual), { preset: 'chrome', baseUrl: '' }];
  const found = await Promise.all(endpoints.map(async (at) => ({ ...at, ...(await listModels(at, LOCAL_MS)) })));
  return found.filter(({ models, problem }) => models.length > 0 || problem?.code === 'origin_refused');
}

/** Ollama silently drops the start of a prompt that is too long, so it is asked what it loaded the model with. */
async function ollamaContext(choice: ModelChoice): Promise<number> {
  const loaded = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number() })) });
  const { data } = loaded.safeParse(await getJson(choice, '../api/ps', LOCAL_MS).catch(() => undefined));
  const model = data?.models.find(({ name }) => name === choice.model || name === `${choice.model}:latest`);
  return Math.min(model?.context_length ?? OLLAMA_DEFAULT_CONTEXT, choice.contextTokens ?? WORKING_CONTEXT);
}

/** How many tokens a request and its answer may hold. */
export async function contextOf(choice: ModelChoice): Promise<number> {
  if (choice.preset === 'ollama') return ollamaContext(choice);
  return choice.contextTokens ?? (PRESETS[choice.preset].local ? LOCAL_CONTEXT : WORKING_CONTEXT);
}
