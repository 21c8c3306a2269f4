import { jsonSchema } from 'ai';
import type { Problem } from '../store/tables/chats.ts';
import { listModels } from './catalog.ts';
import { generate } from './generate.ts';
import { problem, problemIn } from './problems.ts';
import type { ModelChoice } from './settings.ts';

const TEST_MS = 90_000;

async function findProblem(choice: ModelChoice): Promise<Problem | undefined> {
  const inputSchema = jsonSchema({ type: 'object', properties: { word: { type: 'string' } }, required: ['word'] });
  try {
    const { message, text } = await generate(choice, {
      instructions: 'This is a connection test.',
      messages: [{ role: 'user', content: 'Call the echo tool with the word "ready".' }],
      tools: { echo: { description: 'Repeats a word.', inputSchema } },
      signal: AbortSignal.timeout(TEST_MS),
    });
    const called = typeof message.content !== 'string' && message.content.some(({ type }) => type === 'tool-call');
    return called ? undefined : problem('no_tools', text);
  } catch (error) {
    const found = problemIn(error) ?? problem('stalled');
    // A web page in place of an API reads as a stream with nothing in it.
    return found.code === 'cut_off' ? ((await listModels(choice)).problem ?? found) : found;
  }
}

export async function testModel(choice: ModelChoice): Promise<{ ms: number; problem?: Problem }> {
  const started = Date.now();
  const found = choice.model ? await findProblem(choice) : problem('no_model');
  return { ms: Date.now() - started, problem: found };
}
