import { requireChatModel } from '../models/ask.ts';
import { problem, problemIn } from '../models/problems.ts';
import { budgets } from '../models/settings.ts';
import { ToolError } from '../protocol/errors.ts';
import { abortable } from '../protocol/waiting.ts';
import { db } from '../store/db.ts';
import { connectAddedTools } from './added-tools.ts';
import { carryOut } from './calls.ts';
import { breakOff, finish } from './endings.ts';
import { chatFiles } from './files.ts';
import { deliverMessages, noteRestart } from './inbox.ts';
import { Journal, queuedIn } from './journal.ts';
import type { Scene } from './scene.ts';
import { speak } from './speak.ts';
import { toolsFor } from './tool-set.ts';

/** Unless a message has just come, which is checked in the same transaction so that none is left unanswered. */
function endIfQuiet(journal: Journal): Promise<void> {
  const { outcome, closing, lastActionFailed } = journal.run.conduct;
  const reason = closing ?? (lastActionFailed ? 'unconfirmed' : undefined);
  return journal.save(async () => {
    if ((await queuedIn(journal.chatId)).length > 0) return;
    await (outcome === 'asked'
      ? finish(journal, 'waiting')
      : finish(journal, 'idle', reason && { kind: 'ending', reason }));
  });
}

async function move(scene: Scene): Promise<void> {
  const { journal } = scene;
  const { conduct, tokens } = journal.run;
  const [call] = journal.pending;
  if (call) return carryOut(call, scene);
  if (await deliverMessages(scene)) return;
  if (conduct.outcome) return endIfQuiet(journal);
  if (tokens.input - tokens.cached + tokens.output >= scene.budgets.tokens) conduct.closing ??= 'token_budget';
  if (!conduct.look || conduct.closing) return speak(scene);
  conduct.look = false;
  return journal.save(() => journal.addOwnCalls([['browser_page', { action: 'snapshot' }]]));
}

/** Works until the chat's run has ended or the signal aborts. After an abort, the caller ends the run. */
export async function runLoop(chatId: string, signal: AbortSignal): Promise<void> {
  const [journal, chat] = await Promise.all([Journal.open(chatId), db.chats.get(chatId)]);
  if (!chat || journal?.run.status !== 'running') return;
  const over = new AbortController();
  try {
    const choice = await requireChatModel();
    const added = await abortable(connectAddedTools(chatId, over.signal), signal);
    await noteRestart(journal);
    const files = chatFiles(chatId, signal);
    const scene: Scene = {
      journal,
      choice,
      added,
      signal,
      budgets: await budgets.get(),
      tools: await toolsFor(choice, added),
      caller: { conversationId: chatId, source: chat.source, label: chat.title, ownsProfile: false, files, signal },
    };
    while (journal.run.status === 'running' && !signal.aborted) await move(scene);
  } catch (error) {
    if (signal.aborted) return;
    const found = problemIn(error) ?? problem('internal', ToolError.from(error).message);
    // What is in memory may be ahead of a write that failed.
    await breakOff((await Journal.open(chatId)) ?? journal, { kind: 'problem', problem: found });
  } finally {
    over.abort();
  }
}
