import { validateModelMessages } from 'ai';
import * as fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer';
import { expect } from 'vitest';
import { fitContext, tokensIn, tokensOf } from '../../../lib/agent/context.ts';
import { act } from '../../support/provider.ts';
import { test } from './worker.ts';

const lines = (line) => Array.from({ length: 200 }, (_, index) => line(index)).join('\n');
const PAGES = {
  controls: lines((n) => ` link "Order ${n * 7919}" [e${n}]\n button "Remove" [e${n + 900}] disabled`),
  prose: lines(() => 'The parcel was handed to the carrier on Tuesday and should arrive within three days.'),
  figures: lines((n) => `2026-03-${n % 28} | ${n * 104_729}.${n} | ${(n * 2_654_435_761).toString(16)}`),
  chinese: lines(() => '包裹已于周二交给承运人，预计三天内送达。'),
};
const isSummary = ({ tools }) => tools.length === 0;

test.for(Object.keys(PAGES))('the estimate of %s is not low, nor twice too high', (kind) => {
  const ratio = tokensIn(PAGES[kind]) / countTokens(PAGES[kind]);
  expect(ratio).toBeGreaterThan(0.95);
  expect(ratio).toBeLessThan(2);
});

test('any transcript fits, stays valid and keeps the request', async () => {
  const exchange = fc.array(fc.integer({ min: 0, max: 9000 }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(exchange, { maxLength: 25 }),
      fc.integer({ min: 2000, max: 9000 }),
      async (sizes, room) => {
        const messages = [[], ...sizes].flatMap((results, turn) => {
          if (results.length === 0) return [{ role: 'user', content: [{ type: 'text', text: `Request ${turn}` }] }];
          const calls = results.map((_, index) => ({ toolCallId: `c${turn}-${index}`, toolName: 'tool' }));
          const output = (index) => ({ type: 'text', value: `{}\n${PAGES.controls.slice(0, results[index])}` });
          return [
            { role: 'assistant', content: calls.map((call) => ({ ...call, type: 'tool-call', input: {} })) },
            ...calls.map((call, index) => ({
              role: 'tool',
              content: [{ ...call, type: 'tool-result', output: output(index) }],
            })),
          ];
        });
        const fitted = await fitContext(messages, room, async (transcript) => transcript);
        expect(tokensOf(...fitted)).toBeLessThanOrEqual(room);
        expect(validateModelMessages({ messages: fitted }).valid).toBe(true);
        expect(fitted).toContain(messages.findLast(({ role }) => role === 'user'));
      },
    ),
    { numRuns: 60 },
  );
});

test('a long run stays under 24k tokens, keeps its task, and mostly extends the last request', async ({ agent }) => {
  await agent.budgets.set({ steps: 100, tokens: 1e9 });
  const pages = Object.values(PAGES);
  agent.browser = () => ({ data: { call: agent.sent.length }, text: pages[agent.sent.length % 4].slice(0, 4000) });
  agent.provider.script = (request) =>
    isSummary(request)
      ? 'Pages were read.'
      : agent.sent.length < 70
        ? act('click', { ref: `e${agent.sent.length}` })
        : 'Done.';
  expect(await agent.say('Find the zebra')).toMatchObject({ text: 'Done.' });
  const { requests } = agent.provider;
  const turns = requests.filter((request) => !isSummary(request));
  expect(Math.max(...requests.map(({ body }) => countTokens(JSON.stringify(body))))).toBeLessThan(24_000);
  expect(turns.every(({ text }) => text.includes('Find the zebra'))).toBe(true);
  expect(agent.request.text).toContain('Pages were read.');
  const extending = turns.slice(1).filter(({ text }, index) => text.startsWith(turns[index].text));
  expect(extending.length / turns.length).toBeGreaterThan(0.7);
});

test('when the provider says that the context is full, it shrinks and goes on', async ({ agent }) => {
  agent.browser = () => ({ data: { call: agent.sent.length }, text: PAGES.prose });
  agent.provider.script = ({ text }) =>
    text.length > 30_000
      ? { status: 400, error: 'context_length_exceeded' }
      : agent.sent.length < 3
        ? act('snapshot')
        : 'Done.';
  expect(await agent.say('Go')).toMatchObject({ text: 'Done.' });
  expect(agent.request.text).toContain('[shortened]');
});

test('a message too long for the model is never cut, and the chat goes on after it', async ({ agent }) => {
  agent.provider.script = ({ text }) => (text.length > 120_000 ? { status: 413 } : 'Fine.');
  expect((await agent.say(`${PAGES.prose.repeat(12)} The end.`)).problem.code).toBe('context_full');
  expect(agent.provider.requests.every(({ text }) => text.includes('The end.'))).toBe(true);
  expect(await agent.say('Never mind')).toMatchObject({ text: 'Fine.' });
});
