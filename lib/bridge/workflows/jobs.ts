import { stayAlive } from '../../agent/alive.ts';
import { throttled } from '../../agent/throttle.ts';
import type { Caller, Progress } from '../../protocol/caller.ts';
import { ToolError } from '../../protocol/errors.ts';
import { failure, type Reply } from '../../protocol/reply.ts';
import { db } from '../../store/db.ts';
import type { Job } from '../../store/tables/workflows.ts';
import { execute } from '../../tools/execute.ts';

export type Work = (caller: Caller) => Promise<Reply>;

const running = new Map<string, AbortController>();

export const stopJob = (id: string): void => running.get(id)?.abort();

/** For a call that the rest of the work depends on. */
export async function demand(tool: string, args: unknown, caller: Caller): Promise<Reply> {
  const reply = await execute(tool, args, caller);
  if (!reply.isError) return reply;
  throw new ToolError(reply.data.error as ToolError['code'], String(reply.data.message), String(reply.data._hint));
}

function endingOf({ isError, data }: Reply): Partial<Job> {
  const status = !isError ? 'ok' : data.error === 'cancelled' ? 'stopped' : 'failed';
  return { status, data, message: status === 'failed' ? String(data.message) : undefined };
}

/** Does a stored job's work, and keeps its row up to date. Resolves to the job as it ended. */
export const perform = (job: Job, work: Work): Promise<Job> =>
  stayAlive(async () => {
    const { id, title, scheduleId, given = [] } = job;
    const controller = new AbortController();
    running.set(id, controller);
    const made: File[] = [];
    const progress = throttled((progress: Progress) => db.jobs.update(id, { progress }));
    const reply = await work({
      conversationId: id,
      source: scheduleId ? 'schedule' : 'panel',
      label: title,
      ownsProfile: false,
      signal: controller.signal,
      onProgress: progress.push,
      files: {
        async read(path) {
          const file = given.find(({ name }) => name === path);
          if (file) return file;
          throw new ToolError(
            'file_not_allowed',
            `No file named ${JSON.stringify(path)} was chosen.`,
            'Choose it and run again.',
          );
        },
        write: async (file) => (made.push(file), file.name),
      },
    }).catch(failure);
    await progress.end();
    running.delete(id);
    const ending = { ...endingOf(reply), files: made, given: undefined, progress: undefined };
    await db.jobs.update(id, ending);
    return { ...job, ...ending };
  });

/** A job that the last worker left is never taken up by itself: its last step may or may not have happened. */
export const markInterrupted = (): Promise<unknown> =>
  db.jobs.where({ status: 'running' }).modify({ status: 'interrupted', progress: undefined, given: undefined });
