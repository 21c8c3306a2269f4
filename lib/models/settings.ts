import { defineSetting } from '../store/setting.ts';
import type { PresetId } from './presets.ts';

export interface Endpoint {
  preset: PresetId;
  /** Any preset's may be changed, for a proxy or another region. */
  baseUrl: string;
  /** Only to try a key before it is saved. Never store it here. */
  key?: string;
}

/** What is left out is worked out from the preset and the model's name. */
export interface ModelChoice extends Endpoint {
  model: string;
  seesImages?: boolean;
  /** Fewer actions and a shorter prompt, for small models. */
  compact?: boolean;
  /** The context window to work within. */
  contextTokens?: number;
}

export interface McpServer {
  name: string;
  /** Streamable HTTP. Its bearer token is saved with `saveKey(url, token)`. */
  url: string;
  enabled: boolean;
}

export const chatModel = defineSetting<ModelChoice | null>('chatModel', null);
/** For `click_vlm`. Without one, the chat model is used if it sees images. */
export const visionModel = defineSetting<ModelChoice | null>('visionModel', null);
export const mcpServers = defineSetting<McpServer[]>('mcpServers', []);
/** For each user message. `tokens` counts output and uncached input. */
export const budgets = defineSetting('budgets', { steps: 30, tokens: 500_000 });

/** Where a search for local servers looks. */
export const localServers = defineSetting<Endpoint[] | null>('local.servers', null);

/** Keys are filed under their endpoint, so a changed URL finds none. */
const keySetting = (url: string) => defineSetting(`local.key.${url.trim().replace(/\/+$/, '')}`, '');

export const keyFor = (url: string): Promise<string> => keySetting(url).get();
/** An empty key removes it. */
export const saveKey = (url: string, key: string): Promise<void> => keySetting(url).set(key.trim());
