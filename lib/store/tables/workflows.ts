import type { Table } from 'dexie';
import type { Progress } from '../../protocol/caller.ts';
import type { WorkflowDefinition, WorkflowStep } from '../../protocol/workflow.ts';

export interface Workflow extends WorkflowDefinition {
  updatedAt: number;
  /** The steps as a model mended them in the last run. They are used only once somebody has accepted them. */
  repair?: { steps: WorkflowStep[]; changes: { step: number; from: string; to: string }[] };
}

/** What has become of one row of a batch. It is written before the row can reach a server. */
export interface RowMark {
  /** A hash of the site, the row's values, and how many equal rows came before it. */
  print: string;
  /** A hash of the steps. */
  steps: string;
  conversationId: string;
  status: 'sent' | 'done' | 'refused';
  result?: string;
  at: number;
  /** Its batch got to the last row, so there is nothing to resume. */
  closed?: boolean;
}

/** A step that succeeded in a session, kept so that it can be saved in a workflow. */
export interface TrailStep {
  id?: number;
  conversationId: string;
  sessionId: string;
  at: number;
  /** The page that it started on. */
  url: string;
  step: WorkflowStep;
}

export interface Schedule {
  id: string;
  title: string;
  /** A workflow's name, unless it is a `prompt` for the agent. */
  workflow?: string;
  inputs?: Record<string, string>;
  prompt?: string;
  /** In the browser's time zone. */
  cron: string;
  sites: string[];
  /** Its runs may press what looks destructive. They never pay. */
  destroys?: boolean;
  /** Absent while it is paused. */
  nextAt?: number;
}

/** Work that the user started without a model, or that a schedule started. Its id is also its conversation's. */
export interface Job {
  id: string;
  title: string;
  scheduleId?: string;
  workflow?: string;
  status: 'queued' | 'running' | 'ok' | 'failed' | 'stopped' | 'interrupted' | 'missed';
  at: number;
  progress?: Progress;
  /** The files that it may read, while it runs. */
  given?: File[];
  /** The reply's facts. */
  data?: Record<string, unknown>;
  message?: string;
  files?: File[];
}

export interface WorkflowTables {
  workflows: Table<Workflow, string>;
  rowMarks: Table<RowMark, string>;
  trail: Table<TrailStep, number>;
  schedules: Table<Schedule, string>;
  jobs: Table<Job, string>;
}

export const WORKFLOW_INDEXES = {
  workflows: 'name',
  rowMarks: 'print, at',
  trail: '++id, conversationId, sessionId, at',
  schedules: 'id, nextAt, workflow',
  jobs: 'id, scheduleId, status, at',
};
