import { Cron } from 'croner';
import { ToolError } from '../protocol/errors.ts';
import { db } from '../store/db.ts';
import type { Job, Schedule } from '../store/tables/workflows.ts';

/** An alarm may be late by a little. Any later, the browser was closed or asleep, and the moment has passed. */
const GRACE_MS = 10 * 60_000;
const MOST_MISSES_SHOWN = 10;
const KEPT_RUNS = 50;

export function nextTime(cron: string, after: number): number | undefined {
  try {
    return new Cron(cron, { mode: '5-part' }).nextRun(new Date(after))?.getTime();
  } catch (error) {
    throw new ToolError('invalid_input', (error as Error).message, 'Give five fields, such as "0 9 * * 1-5".');
  }
}

/** The times that have come since the schedule was last looked at: the first few, and the latest if it can still run. */
function timesDue({ cron, nextAt }: Schedule, now: number): { missed: number[]; due?: number } {
  const missed: number[] = [];
  let due: number | undefined;
  for (let at = nextAt; at !== undefined && at <= now;) {
    const next = nextTime(cron, at);
    if (now - at <= GRACE_MS && (next ?? Infinity) > now) due = at;
    else if (missed.length < MOST_MISSES_SHOWN) missed.push(at);
    at = missed.length < MOST_MISSES_SHOWN ? next : nextTime(cron, Math.max(at, now - GRACE_MS));
  }
  return { missed, due };
}

/**
 * Enters each run that is due or was missed in the history, and moves its schedule on, in one transaction. Whoever
 * gets a `running` job from here is the only one who ever will.
 */
export const claimDue = (now: number): Promise<{ schedule: Schedule; job: Job }[]> =>
  db.transaction('rw', db.schedules, db.jobs, async () => {
    const claimed = [];
    for (const schedule of await db.schedules.where('nextAt').belowOrEqual(now).toArray()) {
      const { id, title, workflow } = schedule;
      const { missed, due } = timesDue(schedule, now);
      const history = await db.jobs.where({ scheduleId: id }).sortBy('at');
      const isBusy = history.some(({ status }) => status === 'running');
      const jobAt = (at: number, status: Job['status']): Job => ({
        id: `${id} ${at}`,
        scheduleId: id,
        title,
        workflow,
        status,
        at,
      });
      const jobs = [
        ...missed.map((at) => jobAt(at, 'missed')),
        ...(due === undefined ? [] : [jobAt(due, isBusy ? 'missed' : 'running')]),
      ];
      const fresh = jobs.filter((job) => !history.some((old) => old.id === job.id));
      await db.jobs.bulkAdd(fresh);
      await db.jobs.bulkDelete(
        history
          .slice(0, -KEPT_RUNS)
          .filter(({ status }) => status !== 'running')
          .map((old) => old.id),
      );
      await db.schedules.update(id, { nextAt: nextTime(schedule.cron, now) });
      claimed.push(...fresh.slice(-1).map((job) => ({ schedule, job })));
    }
    return claimed;
  });
