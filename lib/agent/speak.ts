import { asSchema, type AssistantModelMessage, type ModelMessage } from 'ai';
import { contextOf } from '../models/catalog.ts';
import { generate, type ModelAnswer, type ModelRequest } from '../models/generate.ts';
import { modelError, problemIn } from '../models/problems.ts';
import { isCompact } from '../models/traits.ts';
import { abortable } from '../protocol/waiting.ts';
import { db } from '../store/db.ts';
import { fitContext, tokensIn, tokensOf } from './context.ts';
import { addEntry, changeEntry, type Journal } from './journal.ts';
import { closingWords, COMPACT_INSTRUCTIONS, CONTINUE, INSTRUCTIONS, SUMMARY_INSTRUCTIONS } from './prompt.ts';
import { callsWrittenAsText, repairToolCall } from './repair.ts';
import type { Scene } from './scene.ts';
import { throttled } from './throttle.ts';

/** The rest of the context is for the answer, and for the error in our estimate. */
const REQUEST_SHARE = 0.72;
const MOST_OVERFLOWS = 2;

/** Shows the text as the open entry, or removes that entry if there is none. Call it inside `journal.save`. */
async function show({ chatId, run }: Journal, text: string, streaming: boolean): Promise<void> {
  if (!text.trim()) {
    if (run.open !== undefined) await db.entries.delete([chatId, run.open]);
    run.open = undefined;
  } else if (run.open === undefined) run.open = await addEntry(chatId, { kind: 'text', text, streaming });
  else await changeEntry(chatId, run.open, { text, streaming });
}

async function ask({ journal, choice, signal }: Scene, request: Omit<ModelRequest, 'signal'>, estimate: number) {
  const { run } = journal;
  const answer = await generate(choice, {
    ...request,
    signal,
    onRetry(retry) {
      run.retry = retry;
      request.onText?.('');
      return journal.save();
    },
  });
  const { inputTokens, outputTokens, inputTokenDetails } = answer.usage;
  run.retry = undefined;
  run.tokens.input += inputTokens || estimate;
  run.tokens.output += outputTokens || tokensOf(answer.message);
  run.tokens.cached += inputTokenDetails.cacheReadTokens ?? 0;
  return answer;
}

async function summarise(scene: Scene, transcript: string): Promise<string> {
  const messages: ModelMessage[] = [{ role: 'user', content: transcript }];
  return (await ask(scene, { instructions: SUMMARY_INSTRUCTIONS, messages }, tokensIn(transcript))).text;
}

async function answerWithinContext(scene: Scene, onText: (text: string) => void): Promise<ModelAnswer> {
  const { journal, choice, tools } = scene;
  const { closing } = journal.run.conduct;
  const instructions = isCompact(choice) ? COMPACT_INSTRUCTIONS : INSTRUCTIONS;
  const described = Object.values(tools).map((tool) => [tool.description, asSchema(tool.inputSchema).jsonSchema]);
  const fixed = tokensIn(instructions + JSON.stringify(described));
  const limit = (await abortable(contextOf(choice), scene.signal)) * REQUEST_SHARE;
  // Added servers may bring more tools than fit; the chat still needs room.
  let room = Math.max(limit - fixed, limit / 3);
  for (let overflows = 0; ; overflows++) {
    const fitted = await fitContext(journal.messages, room, (transcript) => summarise(scene, transcript));
    if (fitted !== journal.messages) await journal.rewrite(fitted);
    const messages: ModelMessage[] = closing ? [...fitted, { role: 'user', content: closingWords(closing) }] : fitted;
    const size = tokensOf(...messages);
    try {
      const toolChoice = closing && ('none' as const);
      return await ask(scene, { instructions, messages, tools, toolChoice, repairToolCall, onText }, fixed + size);
    } catch (error) {
      if (problemIn(error)?.code !== 'context_full' || overflows === MOST_OVERFLOWS) throw error;
      room = Math.min(room, size) / 2;
    }
  }
}

/** One turn of the model, streamed into the chat. Its calls are stored here and carried out afterwards. */
export async function speak(scene: Scene): Promise<void> {
  const { journal, tools } = scene;
  const { run } = journal;
  // Half an answer from before the worker was killed.
  if (run.open !== undefined) await journal.save(() => show(journal, '', false));
  if (journal.messages.at(-1)?.role === 'assistant') await journal.addMessage({ role: 'user', content: CONTINUE });
  const stream = throttled((text: string) => journal.save(() => show(journal, text, true)));
  const answer = await answerWithinContext(scene, stream.push).finally(stream.end);

  const written = run.conduct.closing ? [] : callsWrittenAsText(answer.text, tools);
  const text = written.length > 0 ? '' : answer.text;
  const said: AssistantModelMessage = written.length > 0 ? { role: 'assistant', content: written } : answer.message;
  await journal.save(async () => {
    await show(journal, text, false);
    run.open = undefined;
    // Some servers ignore "no tools".
    await journal.addMessage(run.conduct.closing ? { role: 'assistant', content: text || '(Stopped.)' } : said);
    Object.assign(run.conduct, { skipRest: false, restarts: 0 });
    const onlyNotes = journal.pending.every(({ toolName }) => toolName === 'site_note');
    if (run.conduct.closing || (text.trim() && onlyNotes)) run.conduct.outcome = 'answered';
  });
  if (answer.truncated) throw modelError('cut_off', "It reached the model's output limit.");
}
