import { askWorkflows, type WorkflowRequest } from '../../lib/bridge/workflows/messages.ts';
import { db } from '../../lib/store/db.ts';
import type { Job } from '../../lib/store/tables/workflows.ts';
import { t } from '../../lib/i18n.ts';
import { currentWebTab } from '../ui/tabs.svelte.ts';

const KEPT_JOBS = 20;

/** The jobs that the user started and has not dismissed, oldest first. */
export const ownJobs = (): Promise<Job[]> =>
  db.jobs
    .orderBy('at')
    .filter(({ scheduleId }) => !scheduleId)
    .toArray();

async function queue(job: Pick<Job, 'title' | 'workflow' | 'given'>): Promise<string> {
  const ended = (await ownJobs()).filter(({ status }) => status !== 'running');
  await db.jobs.bulkDelete(ended.slice(0, -KEPT_JOBS).map(({ id }) => id));
  return db.jobs.add({ ...job, id: crypto.randomUUID(), status: 'queued', at: Date.now() });
}

export async function runWorkflow(request: WorkflowRequest, files: File[] = []): Promise<void> {
  // Copies, because a stored File would follow later changes to the one on disk, or break with them.
  const given = await Promise.all(
    files.map(async (file) => new File([await file.arrayBuffer()], file.name, { type: file.type })),
  );
  const jobId = await queue({ title: request.name, workflow: request.name, given });
  await askWorkflows('runWorkflow', { jobId, request });
}

async function requireWebTab(): Promise<{ tabId: number; title: string }> {
  const tab = await currentWebTab();
  if (!tab) throw new Error(t('workflows.noTab'));
  return tab;
}

export async function exportPage(what: 'list' | 'markdown'): Promise<void> {
  const { tabId, title } = await requireWebTab();
  await askWorkflows('exportPage', { jobId: await queue({ title }), tabId, what });
}

export const startRecording = async (): Promise<void> => askWorkflows('startRecording', (await requireWebTab()).tabId);

/** People type names with spaces; a command cannot have any. */
export const toName = (typed: string): string => typed.trim().replace(/^\//, '').replace(/\s+/g, '-');
