import { ToolError } from '../protocol/errors.ts';
import { failure, type Reply } from '../protocol/reply.ts';
import { db } from '../store/db.ts';
import type { EntryBody } from '../store/tables/chats.ts';
import { addEntry, changeEntry, type Journal } from './journal.ts';

export const inDoubt = (cause: string, repeatable = false): Reply =>
  failure(
    new ToolError(
      'in_doubt',
      `${cause} It may or may not have taken effect.`,
      repeatable
        ? 'It is safe to send again.'
        : 'Check what happened. If you cannot tell, or it did not happen, tell the user instead of doing it again.',
    ),
  );

export const notRun = (why: string): Reply => ({
  isError: true,
  data: { error: 'cancelled', message: `Not run: ${why}.` },
});

/** Call it inside `journal.save`. */
export async function finish({ run, chatId }: Journal, status: 'idle' | 'waiting', last?: EntryBody): Promise<void> {
  Object.assign(run, { status, endedAt: Date.now(), open: undefined, retry: undefined });
  if (last) await addEntry(chatId, last);
  await db.chats.update(chatId, { updatedAt: Date.now() });
}

/** Ends a run wherever it is, leaving every call with a result so that the chat can go on. */
export function breakOff(journal: Journal, last: EntryBody): Promise<void> {
  const { chatId, run } = journal;
  const stopped = last.kind === 'ending' && last.reason === 'stopped';
  return journal.save(async () => {
    const open = run.open === undefined ? undefined : await db.entries.get([chatId, run.open]);
    const [sent] = journal.pending;
    if (open?.kind === 'text') await changeEntry(chatId, open.seq, { streaming: false });
    if (open?.kind === 'step' && sent) {
      await changeEntry(chatId, open.seq, { status: stopped ? 'stopped' : 'in_doubt', progress: undefined });
      const { unrepeatable, inDoubt: doubts } = run.conduct;
      // A user who pressed Stop saw how far it got.
      if (unrepeatable && !stopped) doubts.push(unrepeatable);
      await journal.addResult(
        sent,
        inDoubt(`The run was ${stopped ? 'stopped' : 'interrupted'} during this call.`, !unrepeatable),
      );
    }
    for (const call of journal.pending) await journal.addResult(call, notRun('the run ended'));
    await finish(journal, 'idle', last);
  });
}
