import type { LanguageModelV4 } from '@ai-sdk/provider';
import {
  defaultSettingsMiddleware,
  extractReasoningMiddleware,
  type LanguageModelMiddleware,
  simulateStreamingMiddleware,
  wrapLanguageModel,
} from 'ai';
import { builtInModel } from './built-in.ts';
import { accessTo, keyedFetch } from './endpoint.ts';
import { PRESETS } from './presets.ts';
import { imagesAsUserMessages, reasoningDetails, withoutImages, withoutReasoning, withReasoning } from './quirks.ts';
import type { ModelChoice } from './settings.ts';
import { seesImages } from './traits.ts';

const WANTS_REASONING_BACK = /deepseek|kimi|glm|minimax/i;
const CACHED = { type: 'ephemeral' };

const sending = (providerOptions: Parameters<typeof defaultSettingsMiddleware>[0]['settings']['providerOptions']) =>
  defaultSettingsMiddleware({ settings: { providerOptions } });

/** Each provider's code is evaluated only when it is first used. */
async function connect(choice: ModelChoice): Promise<[LanguageModelV4, ...LanguageModelMiddleware[]]> {
  const { preset, model } = choice;
  const { api } = PRESETS[preset];
  if (api === 'chrome') return [builtInModel, simulateStreamingMiddleware()];
  const { url, key, headers } = await accessTo(choice);
  const settings = { baseURL: url, apiKey: key, headers, fetch: keyedFetch };
  if (api === 'openai') {
    const { createOpenAI } = await import('@ai-sdk/openai');
    // OpenAI keeps requests unless told not to.
    return [createOpenAI(settings).responses(model), sending({ openai: { store: false } })];
  }
  if (api === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return [createAnthropic(settings)(model), sending({ anthropic: { cacheControl: CACHED } })];
  }
  if (api === 'google') {
    const { createGoogleGenerativeAI } = await import('@ai-sdk/google');
    return [createGoogleGenerativeAI(settings)(model)];
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  const compatible = createOpenAICompatible({ ...settings, name: preset, includeUsage: true })(model);
  const thinkTags = extractReasoningMiddleware({ tagName: 'think' });
  if (preset !== 'openrouter') {
    const wantsReasoning = preset === 'deepseek' || WANTS_REASONING_BACK.test(model);
    return [compatible, thinkTags, wantsReasoning ? withReasoning : withoutReasoning];
  }
  const caching = model.startsWith('anthropic/') ? [sending({ openrouter: { cache_control: CACHED } })] : [];
  return [compatible, thinkTags, reasoningDetails, withoutReasoning, ...caching];
}

export async function languageModel(choice: ModelChoice): Promise<LanguageModelV4> {
  const [model, ...quirks] = await connect(choice);
  const images = seesImages(choice) ? [imagesAsUserMessages] : [imagesAsUserMessages, withoutImages];
  return wrapLanguageModel({ model, middleware: [...images, ...quirks] });
}
