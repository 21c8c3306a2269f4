import { endConversation } from '../browser/sessions/index.ts';
import { budgets } from '../models/settings.ts';
import { inChat } from '../store/chats.ts';
import { db } from '../store/db.ts';
import type { Chat, Ending, UserMessage } from '../store/tables/chats.ts';
import { forgetConversation, maskSecrets, scrubChat } from '../tools/gate/chat.ts';
import { stayAlive } from './alive.ts';
import { browserStartedAt } from './browser-run.ts';
import { freshCounts } from './conduct.ts';
import { breakOff } from './endings.ts';
import { addEntry, atomically, changeEntry, Journal } from './journal.ts';

const TITLE_LENGTH = 80;
/** A call that kills the worker every time must not be tried for ever. */
const MOST_RESTARTS = 5;

const loops = new Map<string, { controller: AbortController; done: Promise<void> }>();

/** A chat's commands take effect in the order in which they came. */
const inOrder = <T>(chatId: string, command: () => Promise<T>) => navigator.locks.request(`chat ${chatId}`, command);

/** Lets go of the chat's tabs, and hides what turned out to be a password. */
const tidyUp = (chatId: string) => Promise.all([endConversation(chatId), scrubChat(chatId)]);

/** Makes sure that a loop sees the run: one that is about to end may already have looked for the last time. */
function drive(chatId: string): Promise<void> {
  const earlier = loops.get(chatId);
  const controller = earlier?.controller ?? new AbortController();
  const done: Promise<void> = stayAlive(async () => {
    await earlier?.done;
    const { runLoop } = await import('./loop.ts');
    await runLoop(chatId, controller.signal);
    if ((await db.runs.get(chatId))?.status === 'idle') await tidyUp(chatId);
  })
    .catch(console.error)
    .finally(() => loops.get(chatId)?.done === done && loops.delete(chatId));
  loops.set(chatId, { controller, done });
  return done;
}

async function markRunning(chatId: string, stepLimit: number, cause: 'message' | 'continue'): Promise<void> {
  const run = await db.runs.get(chatId);
  if (run?.status === 'running') return;
  const fresh = freshCounts(stepLimit);
  const { inDoubt = [], site } = run?.conduct ?? {};
  // Only a message written after the run has reported a doubt can settle it.
  const conduct = { ...fresh.conduct, inDoubt: cause === 'message' ? [] : inDoubt, site };
  await db.runs.put({ ...run, ...fresh, chatId, status: 'running', endedAt: undefined, conduct });
}

function titleOf({ text, files, tab }: UserMessage): string {
  const words = text.slice(0, TITLE_LENGTH * 4).trim() || files?.[0]?.name || tab?.title || '';
  return [...words.replace(/\s+/g, ' ')].slice(0, TITLE_LENGTH).join('');
}

/** Resolves once the message is stored. */
export function sendMessage(
  chatId: string,
  written: UserMessage,
  chat?: Pick<Chat, 'title' | 'source'>,
): Promise<void> {
  return inOrder(chatId, async () => {
    const [{ steps }, words] = await Promise.all([
      budgets.get(),
      maskSecrets(chatId, { text: written.text, selection: written.selection, link: written.link }),
      browserStartedAt(),
    ]);
    const message = { ...written, ...words };
    const now = Date.now();
    await atomically(async () => {
      const made = { id: chatId, title: titleOf(message), source: 'panel' as const, createdAt: now, ...chat };
      await db.chats.put({ ...made, ...(await db.chats.get(chatId)), updatedAt: now });
      const question = (await db.runs.get(chatId))?.question;
      if (question !== undefined) await changeEntry(chatId, question, { answer: message.text });
      await addEntry(chatId, { ...message, kind: 'user', queued: 1 });
      await markRunning(chatId, steps, 'message');
    });
    void drive(chatId);
  });
}

/** A scheduled prompt. Resolves when its run has ended or waits for the user. */
export async function runPrompt({ chatId, title, prompt }: { chatId: string; title: string; prompt: string }) {
  await sendMessage(chatId, { text: prompt }, { title, source: 'schedule' });
  await loops.get(chatId)?.done;
}

export const continueRun = (chatId: string): Promise<void> =>
  inOrder(chatId, async () => {
    const [{ steps }, chat] = await Promise.all([budgets.get(), db.chats.get(chatId), browserStartedAt()]);
    if (!chat) return;
    await atomically(() => markRunning(chatId, steps, 'continue'));
    void drive(chatId);
  });

async function endWith(journal: Journal, reason: Ending): Promise<void> {
  await breakOff(journal, { kind: 'ending', reason });
  await tidyUp(journal.chatId);
}

async function halt(chatId: string): Promise<void> {
  const loop = loops.get(chatId);
  loop?.controller.abort();
  await loop?.done;
  const journal = await Journal.open(chatId);
  if (journal && journal.run.status !== 'idle') await endWith(journal, 'stopped');
}

export function stopRun(chatId: string): Promise<void> {
  // Without waiting for its turn, in which another action could start.
  loops.get(chatId)?.controller.abort();
  return inOrder(chatId, () => halt(chatId));
}

/** Cancel on Chrome's debugger bar, which may come while the model is thinking. */
export async function stopRunsOn(tabId: number): Promise<void> {
  const running = await db.runs.where({ status: 'running' }).toArray();
  await Promise.all(running.filter((run) => run.tabId === tabId).map(({ chatId }) => stopRun(chatId)));
}

export const deleteChat = (chatId: string): Promise<void> =>
  inOrder(chatId, async () => {
    await halt(chatId);
    await Promise.all([forgetConversation(chatId), db.trail.where({ conversationId: chatId }).delete()]);
    await atomically(() =>
      Promise.all([
        db.chats.delete(chatId),
        db.runs.delete(chatId),
        db.chatFiles.where({ chatId }).delete(),
        inChat(db.entries, chatId).delete(),
        inChat(db.stepResults, chatId).delete(),
        inChat(db.turns, chatId).delete(),
      ]),
    );
  });

async function resume(chatId: string): Promise<void> {
  const journal = loops.has(chatId) ? undefined : await Journal.open(chatId);
  if (journal?.run.status !== 'running') return;
  // After a restart of the browser its tabs are others, and the user may no longer want the work done.
  if (journal.run.startedAt < (await browserStartedAt()) || ++journal.run.conduct.restarts > MOST_RESTARTS) {
    return endWith(journal, 'interrupted');
  }
  await journal.save();
  void drive(chatId);
}

/** Takes up the runs that the last worker left. */
export async function resumeRuns(): Promise<void> {
  const left = await db.runs.where({ status: 'running' }).primaryKeys();
  await Promise.all(left.map((chatId) => inOrder(chatId, () => resume(chatId))));
}
