import { endConversation } from '../../browser/sessions/index.ts';
import type { Caller } from '../../protocol/caller.ts';
import type { Reply } from '../../protocol/reply.ts';
import { db } from '../../store/db.ts';
import { execute } from '../../tools/execute.ts';
import { pruneTrail, saveTrail, startTrail } from '../../tools/handlers/workflow/trail.ts';
import { exportPage } from './export-page.ts';
import { demand, markInterrupted, perform, stopJob, type Work } from './jobs.ts';
import { onWorkflowMessage, type WorkflowRequest } from './messages.ts';
import { endRecording, listenToRecorder, startRecording } from './recorder.ts';
import { attendSchedules, NOTIFICATION_PREFIX, runNow, SCHEDULE_ALARM } from './schedules.ts';

/** In a tab of its own, which is left open to show the result. */
async function runWorkflow(request: WorkflowRequest, caller: Caller): Promise<Reply> {
  await demand('browser_session', { action: 'create', url: 'about:blank', title: request.name }, caller);
  return execute('browser_workflow', { action: 'run', ...request }, caller).finally(() =>
    endConversation(caller.conversationId),
  );
}

export function startWorkflowBridge(): void {
  const settled = markInterrupted().then(attendSchedules);
  async function start(jobId: string, work: Work): Promise<void> {
    await settled;
    await db.jobs.update(jobId, { status: 'running' });
    const job = await db.jobs.get(jobId);
    if (job) void perform(job, work);
  }

  onWorkflowMessage('runWorkflow', ({ data }) => start(data.jobId, (caller) => runWorkflow(data.request, caller)));
  onWorkflowMessage('exportPage', ({ data }) =>
    start(data.jobId, (caller) => exportPage(data.tabId, data.what, caller)),
  );
  onWorkflowMessage('stopJob', ({ data }) => stopJob(data));
  onWorkflowMessage('saveChatSteps', async ({ data }) => void (await saveTrail(data.name, data.chatId)));
  onWorkflowMessage('startRecording', ({ data }) => startRecording(data));
  onWorkflowMessage('endRecording', ({ data }) => endRecording(data));
  onWorkflowMessage('setAlarm', () => settled.then(attendSchedules));
  onWorkflowMessage('runScheduleNow', ({ data }) => settled.then(() => runNow(data)));

  chrome.alarms.onAlarm.addListener(({ name }) => void (name === SCHEDULE_ALARM && settled.then(attendSchedules)));
  // Alarms may not outlive the browser. Starting the worker is enough to set ours again.
  chrome.runtime.onStartup.addListener(() => void pruneTrail());
  chrome.notifications.onClicked.addListener((id) => {
    if (id.startsWith(NOTIFICATION_PREFIX))
      void chrome.tabs.create({ url: chrome.runtime.getURL('options.html#workflows') });
  });
  listenToRecorder();
  startTrail();
}
