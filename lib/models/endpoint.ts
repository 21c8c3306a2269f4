import { PRESETS } from './presets.ts';
import { modelError } from './problems.ts';
import { type Endpoint, keyFor } from './settings.ts';

export interface Access {
  url: string;
  key: string;
  /** Those that carry the key, for requests that the AI SDK does not make. */
  headers: Record<string, string>;
}

/** A redirect would carry the key elsewhere, and the user's cookies are not the provider's business. */
export const keyedFetch: typeof fetch = async (input, init) => {
  const response = await fetch(input, { ...init, redirect: 'manual', credentials: 'omit' });
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400)) {
    throw modelError('bad_url', 'The server redirects to another address. Enter that one.');
  }
  return response;
};

export function webUrl(text: string): URL {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username) throw modelError('bad_url');
  return url;
}

/** People paste the whole endpoint, or only the host. */
function apiRoot({ baseUrl, preset }: Endpoint): string {
  const { origin, pathname } = webUrl(baseUrl);
  const path = pathname.replace(/\/+$/, '').replace(/\/(chat\/completions|responses|messages|models)$/, '');
  return origin + (path || (PRESETS[preset].api === 'google' ? '/v1beta' : '/v1'));
}

export async function accessTo(endpoint: Endpoint): Promise<Access> {
  const { api, keyUrl } = PRESETS[endpoint.preset];
  const url = apiRoot(endpoint);
  const key = endpoint.key?.trim() ?? (await keyFor(endpoint.baseUrl));
  if (keyUrl && !key) throw modelError('no_key');
  if (/[^ -~]/.test(key)) throw modelError('bad_key', 'The key holds characters that no key has.');
  if (api === 'google') return { url, key, headers: { 'x-goog-api-key': key } };
  if (api !== 'anthropic') return { url, key, headers: key ? { authorization: `Bearer ${key}` } : {} };
  const headers = {
    'x-api-key': key,
    'anthropic-version': '2023-06-01',
    'anthropic-dangerous-direct-browser-access': 'true',
  };
  return { url, key, headers };
}

/** Some servers quote the key that they refuse. */
export const withoutKey = (text: string, key: string): string => (key ? text.replaceAll(key, '[key]') : text);
