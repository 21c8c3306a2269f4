import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { contextOf, findLocalModels, listModels } from '../../../lib/models/catalog.ts';
import { generate } from '../../../lib/models/generate.ts';
import { problemIn } from '../../../lib/models/problems.ts';
import { localServers, saveKey } from '../../../lib/models/settings.ts';
import { testModel } from '../../../lib/models/test-model.ts';
import { call, startProvider } from '../../support/provider.ts';
import { startSite } from '../../support/site.ts';

const waits = vi.hoisted(() => []);
vi.mock('../../../lib/protocol/waiting.ts', () => ({ sleep: async (ms) => void waits.push(ms) }));

let provider, site;
beforeEach(async () => {
  [provider, site] = await Promise.all([startProvider(), startSite()]);
  waits.length = 0;
});
afterEach(() => {
  provider.close();
  site.close();
});

const at = (preset, path = '/v1') => ({ preset, baseUrl: site.url(path, '127.0.0.1') });

/** Answers the attempts in turn, repeating the last. Resolves to the text, or to the problem's code. */
function ask(replies, options = {}) {
  provider.script = (request, response) => {
    const reply = replies[provider.requests.length - 1] ?? replies.at(-1);
    return typeof reply === 'function' ? reply(response) : reply;
  };
  const request = { instructions: '', messages: [{ role: 'user', content: 'Hi' }], onRetry() {}, ...options };
  return generate(provider.choice, { ...request, signal: new AbortController().signal }).then(
    ({ text }) => text,
    (error) => problemIn(error).code,
  );
}

const half = (response, then) => {
  response.setHeader('content-type', 'text/event-stream');
  response.write('data: {"choices":[{"delta":{"content":"Hal"}}]}\n\n', then);
};

test('Retry-After is honoured, past a minute too', async () => {
  expect(await ask([{ status: 429, headers: { 'retry-after': '90' } }, { status: 503 }, 'Hello'])).toBe('Hello');
  expect(waits).toEqual([90_000, 2000]);
});

test('a wait of an hour is reported, not sat out', async () => {
  expect(await ask([{ status: 429, headers: { 'retry-after': '3600' } }])).toBe('rate_limited');
  expect(waits).toEqual([]);
});

test('a server that keeps failing is given up on', async () => {
  expect(await ask([{ status: 500 }])).toBe('server_error');
  expect(waits).toEqual([1000, 2000, 4000, 8000]);
});

test.each([
  ['breaks', (response) => half(response, () => response.destroy())],
  ['ends early', (response) => half(response, () => response.end())],
  [
    'reports an error',
    (response) => half(response, () => response.end('data: {"error":{"message":"Overloaded"}}\n\n')),
  ],
  ['is empty', ''],
])('a stream that %s is asked for again, and its text is not kept', async (_, broken) => {
  expect(await ask([broken, 'Whole'])).toBe('Whole');
});

test.each([
  ['before', () => {}],
  ['in', (response) => half(response)],
])('a stall %s the answer is retried once and then named', async (_, stall) => {
  expect(await ask([stall], { patienceMs: 200 })).toBe('stalled');
  expect(waits).toHaveLength(1);
});

test.each([
  [401, 'Unauthorized', 'bad_key'],
  [400, 'API key not valid. Please pass a valid API key.', 'bad_key'],
  [429, 'insufficient_quota', 'no_credit'],
  [400, 'Your credit balance is too low', 'no_credit'],
  [402, 'Insufficient Balance', 'no_credit'],
  [404, 'The model `x` does not exist', 'unknown_model'],
  [404, 'Not found', 'bad_url'],
  [400, 'gemma does not support tools', 'no_tools'],
  [400, "This model's maximum context length is 8192 tokens", 'context_full'],
  [400, 'prompt is too long: 210000 tokens', 'context_full'],
])('%i "%s" is %s, and is not retried', async (status, error, code) => {
  expect(await ask([{ status, error }])).toBe(code);
  expect(provider.requests).toHaveLength(1);
});

test('the connection test wants a tool call', async () => {
  provider.script = () => call('echo', { word: 'ready' });
  expect((await testModel(provider.choice)).problem).toBeUndefined();
  provider.script = () => 'Ready!';
  expect((await testModel(provider.choice)).problem.code).toBe('no_tools');
});

test('the connection test names the fix', async () => {
  const found = async (endpoint) => (await testModel({ model: 'm', ...endpoint })).problem;
  site.routes['/v1/chat/completions'] = (_, response) => void response.writeHead(403).end();
  expect((await found(at('ollama'))).message).toContain('OLLAMA_ORIGINS');
  expect((await found(at('openai'))).code).toBe('no_key');
  expect((await found({ ...at('openai'), key: '密钥' })).code).toBe('bad_key');
  expect((await found({ preset: 'custom', baseUrl: 'not a url' })).code).toBe('bad_url');
  site.routes['/app/chat/completions'] = site.routes['/app/models'] = '<h1>Welcome</h1>';
  expect((await found(at('custom', '/app'))).code).toBe('bad_url');
  site.close();
  expect((await found(at('custom'))).code).toBe('unreachable');
});

test('a key goes only to its endpoint, follows no redirect and is not quoted in errors', async () => {
  await saveKey(at('custom').baseUrl, 'sk-private');
  site.routes['/v1/chat/completions'] = (_, response) =>
    void response.writeHead(307, { location: `${provider.url}/chat/completions` }).end();
  expect((await testModel({ ...at('custom'), model: 'm' })).problem.code).toBe('bad_url');
  expect(site.requests[0].headers.authorization).toBe('Bearer sk-private');
  expect(provider.requests).toEqual([]);
  await ask(['Hello']);
  expect(provider.requests[0].headers.authorization).toBeUndefined();
  provider.script = () => ({ status: 401, error: 'Wrong key: sk-other' });
  expect((await testModel({ ...provider.choice, key: 'sk-other' })).problem.detail).toBe('Wrong key: [key]');
});

test.each(['', '/', '/v1/', '/v1/chat/completions'])('a base URL that ends in "%s" works', async (path) => {
  const baseUrl = ` ${new URL(provider.url).origin}${path} `;
  expect(await listModels({ preset: 'custom', baseUrl })).toEqual({ models: ['scripted'], suggested: 'scripted' });
});

test('model lists keep chat models and suggest one', async () => {
  const ids = ['gpt-5.10-mini', 'whisper-1', 'gpt-5.2-mini', 'text-embedding-3-small', 'o3'];
  site.routes['/v1/models'] = JSON.stringify({ data: ids.map((id) => ({ id })) });
  expect(await listModels({ ...at('openai'), key: 'k' })).toEqual({
    models: ['gpt-5.2-mini', 'gpt-5.10-mini', 'o3'],
    suggested: 'gpt-5.10-mini',
  });
  const models = [
    { name: 'models/aqa', supportedGenerationMethods: ['generateAnswer'] },
    { name: 'models/gemini-3-flash', supportedGenerationMethods: ['generateContent'] },
  ];
  site.routes['/v1beta/models'] = JSON.stringify({ models });
  expect((await listModels({ ...at('gemini', '/v1beta'), key: 'k' })).models).toEqual(['gemini-3-flash']);
});

test('local servers are offered if they run, even one that refuses extensions', async () => {
  site.routes['/v1/models'] = (_, response) => void response.writeHead(403).end();
  await localServers.set([at('ollama'), { preset: 'lmstudio', baseUrl: provider.url }, at('lmstudio', '/none')]);
  expect(await findLocalModels()).toMatchObject([
    { preset: 'ollama', problem: { code: 'origin_refused' } },
    { preset: 'lmstudio', suggested: 'scripted' },
  ]);
});

test("Ollama's context is what it loaded the model with, and else its 4k default", async () => {
  site.routes['/api/ps'] = JSON.stringify({ models: [{ name: 'qwen3:latest', context_length: 16_384 }] });
  expect(await contextOf({ ...at('ollama'), model: 'qwen3' })).toBe(16_384);
  expect(await contextOf({ ...at('ollama'), model: 'other', contextTokens: 64_000 })).toBe(4096);
});
