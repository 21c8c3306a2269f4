import { LLMock } from '@copilotkit/aimock';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { toolsFor } from '../../../lib/agent/tool-set.ts';
import { generate } from '../../../lib/models/generate.ts';
import { saveKey } from '../../../lib/models/settings.ts';
import { startSite } from '../../support/site.ts';

const KEY = 'sk-test-key';
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const mock = new LLMock({ port: 0, host: '127.0.0.1' });
let site;
let rewrite = (body) => body;

beforeAll(async () => {
  const toolCalls = [{ name: 'browser_page', arguments: { action: 'screenshot' } }];
  mock.on({ predicate: ({ messages }) => messages.some(({ role }) => role === 'tool') }, { content: 'A red dot.' });
  mock.on({ predicate: () => true }, { toolCalls, reasoning: 'I should look.' });
  await mock.start();
  // In front of the mock, which keeps requests only in a normalised form.
  const forward = async ({ path, query, body }, response) => {
    const answer = await fetch(`${mock.url}${path}?${new URLSearchParams(query)}`, { method: 'POST', body });
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    return rewrite(await answer.text());
  };
  site = await startSite(new Proxy({}, { get: () => forward }));
});
afterEach(() => {
  rewrite = (body) => body;
  vi.unstubAllGlobals();
});
afterAll(async () => {
  site.close();
  await mock.stop();
});

/** A tool call, its result with an image, and the answer. Returns the second request as it was on the wire. */
async function converse(preset, model, traits = {}) {
  const choice = { preset, model, baseUrl: site.url('', '127.0.0.1'), ...traits };
  await saveKey(choice.baseUrl, KEY);
  const tools = await toolsFor(choice, new Map());
  const request = { instructions: 'Be brief.', tools, signal: new AbortController().signal };
  const question = { role: 'user', content: 'What is shown?' };
  const { message } = await generate(choice, { ...request, messages: [question] });
  const { toolCallId, toolName, input } = message.content.find(({ type }) => type === 'tool-call');
  expect([toolName, input]).toEqual(['browser_page', { action: 'screenshot' }]);
  const image = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: PIXEL } };
  const output = { type: 'content', value: [{ type: 'text', text: '{"width":1}' }, image] };
  const result = { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output }] };
  const { text } = await generate(choice, { ...request, messages: [question, structuredClone(message), result] });
  expect(text).toBe('A red dot.');
  const sent = site.requests.at(-1);
  return { ...sent, raw: sent.body, body: JSON.parse(sent.body) };
}

test('OpenAI: the Responses API, with nothing stored and no reference to a stored item', async () => {
  const { path, headers, body, raw } = await converse('openai', 'gpt-5-mini');
  expect([path, headers.authorization, body.store]).toEqual(['/v1/responses', `Bearer ${KEY}`, false]);
  expect(body.tools.every(({ strict }) => strict === false)).toBe(true);
  expect(raw).toContain(`"image_url":"data:image/png;base64,${PIXEL}"`);
  expect(raw).not.toContain('item_reference');
});

test('Anthropic: allowed from a browser, and cached', async () => {
  const { path, headers, body } = await converse('anthropic', 'claude-sonnet-4-5');
  expect(path).toBe('/v1/messages');
  expect(headers).toMatchObject({ 'x-api-key': KEY, 'anthropic-dangerous-direct-browser-access': 'true' });
  expect(body.cache_control).toEqual({ type: 'ephemeral' });
  expect(body.messages.at(-1).content.map(({ type }) => type)).toEqual(['tool_result', 'text', 'image']);
});

test('Gemini: gets its thought signature back, the key in a header, and schemas with no top-level union', async () => {
  rewrite = (body) => body.replace('"functionCall"', '"thoughtSignature":"c2ln","functionCall"');
  const { path, query, headers, body, raw } = await converse('gemini', 'gemini-3-flash');
  expect([path, query]).toEqual(['/v1beta/models/gemini-3-flash:streamGenerateContent', { alt: 'sse' }]);
  expect(headers['x-goog-api-key']).toBe(KEY);
  expect(body.contents[1].parts.find((part) => part.functionCall).thoughtSignature).toBe('c2ln');
  expect(body.tools[0].functionDeclarations.every((tool) => tool.parametersJsonSchema.type === 'object')).toBe(true);
  expect(raw).not.toMatch(/"\$schema"|"\$ref"|"oneOf"|"const"/);
  expect(raw).toContain(`"inlineData":{"mimeType":"image/png","data":"${PIXEL}"}`);
});

test('DeepSeek: gets its reasoning back, and never an image', async () => {
  const { body, raw } = await converse('deepseek', 'deepseek-reasoner');
  expect(body.messages[2].reasoning_content).toBe('I should look.');
  expect(raw).not.toContain(PIXEL);
  expect(body.tools[0].function.description).not.toMatch(/screenshot|click_vlm/);
});

test('OpenRouter: gets its reasoning details back, and caches for Claude', async () => {
  const details = [{ type: 'reasoning.encrypted', data: 'c2ln' }];
  rewrite = (body) => body.replace('"delta":{', `"delta":{"reasoning_details":${JSON.stringify(details)},`);
  const { body } = await converse('openrouter', 'anthropic/claude-sonnet-4.5');
  expect(body.messages[2].reasoning_details).toEqual(details);
  expect(body.cache_control).toEqual({ type: 'ephemeral' });
});

test.each([
  ['qwen', 'qwen3-vl-plus'],
  ['ollama', 'llava'],
  ['lmstudio', 'google/gemma-3-12b'],
  ['custom', 'gpt-4o'],
])("%s: Chat Completions, with a tool's image moved to a user message", async (preset, model) => {
  const { path, body } = await converse(preset, model);
  expect(path).toBe('/v1/chat/completions');
  expect(body.messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'tool', 'user']);
  expect(body.messages[2]).not.toHaveProperty('reasoning_content');
  expect(body.messages[3].content).toBe('{"width":1}');
  expect(body.messages[4].content[1].image_url.url).toContain(PIXEL);
});

test('a local model gets a tool set under half the size', async () => {
  const [compact, full] = [await converse('ollama', 'llava'), await converse('ollama', 'llava', { compact: false })];
  expect(JSON.stringify(compact.body.tools).length).toBeLessThan(JSON.stringify(full.body.tools).length / 2);
});

test("Chrome's built-in model calls tools through a constrained answer", async () => {
  const prompt = vi.fn(async () => '{"tool":"browser_page","input":{"action":"snapshot"}}');
  const destroy = vi.fn();
  vi.stubGlobal('LanguageModel', { availability: async () => 'available', create: async () => ({ prompt, destroy }) });
  const choice = { preset: 'chrome', baseUrl: '', model: 'gemini-nano' };
  const { message } = await generate(choice, {
    instructions: 'Be brief.',
    messages: [{ role: 'user', content: 'Read it.' }],
    tools: await toolsFor(choice, new Map()),
    signal: new AbortController().signal,
  });
  expect(message.content).toMatchObject([{ toolName: 'browser_page', input: { action: 'snapshot' } }]);
  expect(prompt.mock.calls[0][1].responseConstraint.anyOf[0].properties.tool).toEqual({ const: 'browser_page' });
  expect(destroy).toHaveBeenCalled();
});
