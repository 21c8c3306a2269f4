import { defineTrustedMessaging } from '../messaging.ts';

export interface WorkflowRequest {
  name: string;
  inputs?: Record<string, string>;
  /** The name of one of the job's files. */
  rows?: string;
  resume?: boolean;
}

/** Each job has been stored first, with the files that it may read, and tells how it goes through the database. */
interface WorkflowProtocol {
  runWorkflow(data: { jobId: string; request: WorkflowRequest }): void;
  /** `list` is the tab's main list as CSV, and `markdown` its text. */
  exportPage(data: { jobId: string; tabId: number; what: 'list' | 'markdown' }): void;
  stopJob(jobId: string): void;
  /** What the chat's agent has done. */
  saveChatSteps(data: { chatId: string; name: string }): void;
  startRecording(tabId: number): void;
  /** With a name, its steps are saved first. */
  endRecording(name: string | undefined): void;
  /** After a schedule has been made or changed. */
  setAlarm(): void;
  runScheduleNow(scheduleId: string): void;
}

export const { sendMessage: askWorkflows, onMessage: onWorkflowMessage } = defineTrustedMessaging<WorkflowProtocol>();
