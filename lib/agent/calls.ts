import type { ToolCallPart } from 'ai';
import type { Progress } from '../protocol/caller.ts';
import { failure, type Reply } from '../protocol/reply.ts';
import { abortable } from '../protocol/waiting.ts';
import { db } from '../store/db.ts';
import type { Conduct, Step } from '../store/tables/chats.ts';
import { attemptFor } from './attempt.ts';
import { CHAT_TOOLS } from './chat-tools.ts';
import { gistOf, hashOf, isStep, judge } from './conduct.ts';
import { inDoubt, notRun } from './endings.ts';
import { addEntry, changeEntry, isOwnCall, type Journal, queuedIn } from './journal.ts';
import { mendInput } from './repair.ts';
import type { Scene } from './scene.ts';
import { throttled } from './throttle.ts';

type Input = Record<string, unknown>;

async function reasonToSkip(call: ToolCallPart, { chatId, run: { conduct } }: Journal): Promise<string | undefined> {
  if (conduct.skipRest) return 'an earlier call in this turn failed';
  if (conduct.closing || conduct.outcome === 'asked') return 'the run is ending';
  return !isOwnCall(call) && (await queuedIn(chatId)).length > 0 ? 'the user has sent a message' : undefined;
}

/** The user's note on a site, when the reply is the first from it. */
async function noteOnEntering(conduct: Conduct, { details, data, isError }: Reply): Promise<string | undefined> {
  const site = isError ? undefined : URL.parse(String(data.url ?? details?.url))?.host;
  if (!site || site === conduct.site) return undefined;
  conduct.site = site;
  return (await db.siteNotes.get(site))?.text;
}

function outcomeOf({ isError, data, details, images }: Reply): Partial<Step> {
  const error = isError ? { code: String(data.error), message: String(data.message) } : undefined;
  const status = !error ? 'ok' : error.code === 'in_doubt' ? 'in_doubt' : 'failed';
  return { status, error, details, hasImage: Boolean(images?.length), progress: undefined };
}

async function runStep(call: ToolCallPart, input: Input, scene: Scene): Promise<void> {
  const { journal, caller, signal } = scene;
  const { chatId, run } = journal;
  const attempt = await attemptFor(call.toolName, input, scene);
  const wasSent = run.open !== undefined;
  const step: Step = {
    kind: 'step',
    callId: call.toolCallId,
    tool: call.toolName,
    action: attempt.action,
    input,
    status: 'running',
  };
  run.conduct.unrepeatable = attempt.repeatable ? undefined : attempt.hash;
  // Stored before it is sent, so that the next worker knows of it if this one is killed.
  if (!wasSent) await journal.save(async () => (run.open = await addEntry(chatId, step)));
  const seq = run.open as number;

  const started = Date.now();
  const progress = throttled((progress: Progress) => changeEntry(chatId, seq, { progress }));
  let reply: Reply;
  if (wasSent && isStep(attempt)) reply = inDoubt('The extension restarted during this call.', attempt.repeatable);
  else if (run.conduct.inDoubt.includes(attempt.hash))
    reply = inDoubt('Not sent, because the same call was cut off before.');
  else {
    signal.throwIfAborted();
    const sent = attempt.send({ ...caller, onProgress: progress.push }).catch(failure);
    reply = await abortable(sent, signal).finally(progress.end);
  }

  const ms = Date.now() - started;
  const hints = isOwnCall(call) ? [] : judge(run, attempt, reply, await hashOf([attempt.hash, gistOf(reply)]));
  const { _step, _hint, ...facts } = reply.data;
  const told = { ...facts, _hint: [_hint, ...hints].filter(Boolean).join(' ') || undefined };
  const data = { ...told, _site_note: await noteOnEntering(run.conduct, reply) };
  // A file that cannot be previewed must not keep the handed-over tab from being read.
  Object.assign(run.conduct, { skipRest: reply.isError && call.toolName !== 'file', restarts: 0 });
  Object.assign(run, { open: undefined, tabId: reply.details?.tabId ?? run.tabId });
  await journal.save(async () => {
    await changeEntry(chatId, seq, { ...outcomeOf(reply), at: started, ms });
    await db.stepResults.put({ chatId, seq, data: facts, text: reply.text, images: reply.images });
    await journal.addResult(call, { ...reply, data });
  });
}

async function runChatTool(call: ToolCallPart, input: Input, scene: Scene): Promise<void> {
  const { journal, signal } = scene;
  const { chatId, run } = journal;
  const made = CHAT_TOOLS[call.toolName as keyof typeof CHAT_TOOLS].run(input, scene, call.toolCallId);
  const entry = await abortable(made.catch(failure), signal);
  const reply = 'kind' in entry ? { data: { shown: true } } : entry;
  judge(run, { hash: call.toolName, effect: 'manage', repeatable: true }, reply, await hashOf(input));
  await journal.save(async () => {
    await journal.addResult(call, reply);
    if (!('kind' in entry)) return;
    const seq = await addEntry(chatId, entry);
    if (entry.kind === 'question') [run.question, run.conduct.outcome] = [seq, 'asked'];
  });
}

/** Gives the first pending call its result. */
export async function carryOut(call: ToolCallPart, scene: Scene): Promise<void> {
  const { journal } = scene;
  const skip = journal.run.open === undefined && (await reasonToSkip(call, journal));
  if (skip) return journal.save(() => journal.addResult(call, notRun(skip)));
  const input = mendInput(call.toolName, call.input);
  return Object.hasOwn(CHAT_TOOLS, call.toolName) ? runChatTool(call, input, scene) : runStep(call, input, scene);
}
