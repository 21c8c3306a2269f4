import { runPrompt, stopRun } from '../../agent/runs.ts';
import { endConversation } from '../../browser/sessions/index.ts';
import { t } from '../../i18n.ts';
import type { Caller } from '../../protocol/caller.ts';
import { ToolError } from '../../protocol/errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import { latestEntries } from '../../store/chats.ts';
import { db } from '../../store/db.ts';
import type { Job, Schedule } from '../../store/tables/workflows.ts';
import { execute } from '../../tools/execute.ts';
import { forgetConversation } from '../../tools/gate/chat.ts';
import { grantSchedule } from '../../tools/gate/schedule.ts';
import { demand, perform } from './jobs.ts';

export const SCHEDULE_ALARM = 'schedules';
export const NOTIFICATION_PREFIX = 'schedule ';

async function runWorkflow({ workflow: name, inputs, title }: Schedule, caller: Caller): Promise<Reply> {
  const { data } = await demand(
    'browser_session',
    { action: 'create', url: 'about:blank', title, background: true },
    caller,
  );
  try {
    return await execute('browser_workflow', { action: 'run', name, inputs }, caller);
  } finally {
    // Also after Stop.
    const closer = { ...caller, signal: AbortSignal.timeout(10_000) };
    await execute('browser_session', { action: 'close', session: data.session_id }, closer);
    await endConversation(caller.conversationId);
    await forgetConversation(caller.conversationId);
  }
}

async function runAgent({ title, prompt = '' }: Schedule, { conversationId: chatId, signal }: Caller): Promise<Reply> {
  signal.addEventListener('abort', () => void stopRun(chatId));
  await runPrompt({ chatId, title, prompt });
  signal.throwIfAborted();
  const [last] = await latestEntries(chatId, 1);
  if (last?.kind === 'text') return { data: { answer: last.text } };
  const cause =
    last?.kind === 'problem' ? last.problem.message : last?.kind === 'question' ? last.text : t('workflows.unfinished');
  throw new ToolError('step_failed', cause, 'Open its chat.');
}

function notify({ id, title, status, message, data }: Job): void {
  const detail = message ?? (typeof data?.answer === 'string' ? data.answer : '');
  void chrome.notifications.create(NOTIFICATION_PREFIX + id, {
    type: 'basic',
    iconUrl: chrome.runtime.getURL('icon/128.png'),
    title: `${title}: ${t(`workflows.status.${status}`)}`,
    message: detail.slice(0, 300),
  });
}

async function run(schedule: Schedule, job: Job): Promise<void> {
  const ended = perform(job, async (caller) => {
    await db.jobs.put(job);
    await grantSchedule(caller.conversationId, schedule.sites, { destroys: schedule.destroys });
    return (schedule.workflow === undefined ? runAgent : runWorkflow)(schedule, caller);
  });
  notify(await ended);
}

export async function runNow(scheduleId: string): Promise<void> {
  const schedule = await db.schedules.get(scheduleId);
  if (!schedule) return;
  const { title, workflow } = schedule;
  void run(schedule, { id: crypto.randomUUID(), scheduleId, title, workflow, status: 'running', at: Date.now() });
}

/** Starts what is due, reports what was missed, and sets the one alarm for what comes next. */
export async function attendSchedules(): Promise<void> {
  const earliest = () => db.schedules.orderBy('nextAt').first();
  if (((await earliest())?.nextAt ?? Infinity) <= Date.now()) {
    const { claimDue } = await import('../../workflows/timetable.ts');
    for (const { schedule, job } of await claimDue(Date.now())) {
      if (job.status === 'running') void run(schedule, job);
      else notify(job);
    }
  }
  const when = (await earliest())?.nextAt;
  await (when === undefined ? chrome.alarms.clear(SCHEDULE_ALARM) : chrome.alarms.create(SCHEDULE_ALARM, { when }));
}
