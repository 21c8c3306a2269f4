export interface Preset {
  name: string;
  /** The wire format. */
  api: 'openai' | 'anthropic' | 'google' | 'compatible' | 'chrome';
  baseUrl: string;
  /** Where to get a key. A preset without it needs none. */
  keyUrl?: string;
  /** A server on the user's machine, whose models are likely small. */
  local?: boolean;
  /** The first listed model to match one of these, in order, is offered. */
  prefer?: RegExp[];
}

const presets = {
  openai: {
    name: 'OpenAI',
    api: 'openai',
    baseUrl: 'https://api.openai.com/v1',
    keyUrl: 'https://platform.openai.com/api-keys',
    prefer: [/^gpt-[\d.]+-mini$/, /^gpt-[\d.]+$/],
  },
  anthropic: {
    name: 'Anthropic',
    api: 'anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    keyUrl: 'https://console.anthropic.com/settings/keys',
    prefer: [/sonnet/],
  },
  gemini: {
    name: 'Gemini',
    api: 'google',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    keyUrl: 'https://aistudio.google.com/apikey',
    prefer: [/^gemini-flash-latest$/, /^gemini-[\d.]+-flash$/],
  },
  openrouter: {
    name: 'OpenRouter',
    api: 'compatible',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyUrl: 'https://openrouter.ai/keys',
    prefer: [/^anthropic\/.*sonnet/],
  },
  deepseek: {
    name: 'DeepSeek',
    api: 'compatible',
    baseUrl: 'https://api.deepseek.com/v1',
    keyUrl: 'https://platform.deepseek.com/api_keys',
    prefer: [/chat|flash/],
  },
  qwen: {
    name: 'Qwen',
    api: 'compatible',
    baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
    keyUrl: 'https://modelstudio.console.alibabacloud.com/',
    prefer: [/^qwen-plus$/, /^qwen[\d.]*-plus/],
  },
  ollama: { name: 'Ollama', api: 'compatible', baseUrl: 'http://localhost:11434/v1', local: true },
  lmstudio: { name: 'LM Studio', api: 'compatible', baseUrl: 'http://localhost:1234/v1', local: true },
  chrome: { name: 'Chrome built-in', api: 'chrome', baseUrl: '', local: true },
  custom: { name: 'OpenAI-compatible', api: 'compatible', baseUrl: '' },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof presets;
export const PRESETS: Record<PresetId, Preset> = presets;
