import type { ModelMessage } from 'ai';
import type { Table } from 'dexie';
import type { Image, Reply } from '../../protocol/reply.ts';

/** Its id is also the `conversationId` of its calls. */
export interface Chat {
  id: string;
  title: string;
  createdAt: number;
  updatedAt: number;
  source: 'panel' | 'schedule';
}

export interface TabRef {
  tabId: number;
  url: string;
  title: string;
}

export interface FileRef {
  id: string;
  name: string;
  type: string;
  size: number;
}

/** An attachment, or a file that an action made. */
export interface ChatFile extends FileRef {
  chatId: string;
  blob: Blob;
}

export interface UserMessage {
  text: string;
  /** The tab handed over: the agent starts in it. */
  tab?: TabRef;
  /** Other tabs that the user pointed to. */
  mentions?: TabRef[];
  /** Right-clicked on a page, so these are the page's words and not the user's. */
  selection?: string;
  link?: string;
  files?: FileRef[];
}

/** Why a model could not be used. Each has its own fix, which the panel words in the user's language. */
export type ProblemCode =
  | 'no_model'
  | 'no_key'
  | 'bad_key'
  | 'bad_url'
  | 'no_credit'
  | 'rate_limited'
  | 'unknown_model'
  | 'no_tools'
  | 'origin_refused'
  | 'unreachable'
  | 'server_error'
  | 'stalled'
  | 'cut_off'
  | 'context_full'
  | 'refused'
  | 'internal';

export interface Problem {
  code: ProblemCode;
  /** The cause and the fix, in English. */
  message: string;
  /** The provider's own words. */
  detail?: string;
}

/** Why a run ended with work perhaps undone. Each offers Continue. */
export type Ending =
  | 'step_budget'
  | 'token_budget'
  | 'stopped'
  | 'interrupted'
  /** Three failures on one thing, or the same call again and again. */
  | 'blocked'
  | 'no_progress'
  /** The model finished, but its last action failed or is in doubt. */
  | 'unconfirmed';

export interface Step {
  kind: 'step';
  callId: string;
  /** A browser tool, `file`, or `server__tool` for an added MCP server's. */
  tool: string;
  action?: string;
  input: Record<string, unknown>;
  /** `running` is written before the call is sent. One found so after a restart becomes `in_doubt`. */
  status: 'running' | 'ok' | 'failed' | 'in_doubt' | 'stopped';
  details?: Reply['details'];
  error?: { code: string; message: string };
  progress?: { done: number; total?: number; message: string };
  ms?: number;
  hasImage?: boolean;
}

export type EntryBody =
  /** `queued` until the model has been sent it; a number, because booleans cannot be indexed. */
  | ({ kind: 'user'; queued?: 1 } & UserMessage)
  /** Markdown. It is rewritten in place while `streaming`. */
  | { kind: 'text'; text: string; streaming?: boolean }
  | { kind: 'plan'; steps: string[] }
  | Step
  /** Open until it has an `answer`, which is the user's next message. A hand-over asks the user to act in the tab. */
  | { kind: 'question'; callId: string; text: string; choices?: string[]; handOver?: boolean; answer?: string }
  | { kind: 'file'; file: FileRef }
  | { kind: 'note'; site: string; text: string; status: 'proposed' | 'saved' | 'dismissed' }
  | { kind: 'ending'; reason: Ending }
  /** Offer Retry. */
  | { kind: 'problem'; problem: Problem }
  /** An added MCP server could not be reached, so the run goes on without its tools. */
  | { kind: 'server_down'; name: string; detail: string };

/** One row of a chat's timeline. Rows are small: what a step returned is in `stepResults`. */
export type Entry = { chatId: string; seq: number; at: number } & EntryBody;

export interface StepResult {
  chatId: string;
  /** The step's own. */
  seq: number;
  data: Reply['data'];
  text?: string;
  images?: Image[];
}

/** What the model is sent, which only the worker reads. Old turns are shortened and summarised in place. */
export interface Turn {
  chatId: string;
  seq: number;
  message: ModelMessage;
}

/** A chat's latest run. Counts start again at each user message. */
export interface Run {
  chatId: string;
  /** `waiting` is for the answer to a question. */
  status: 'running' | 'waiting' | 'idle';
  startedAt: number;
  endedAt?: number;
  steps: number;
  stepLimit: number;
  /** Estimated where the provider reports none. `cached` is part of `input`. */
  tokens: { input: number; output: number; cached: number };
  /** The provider failed, and will be tried again at that time. */
  retry?: { at: number; problem: Problem };
  /** The tab of the latest step. */
  tabId?: number;
  /** When the browser that `tabId` belongs to was started. */
  browser?: number;
  /** The entry of the step or text under way. */
  open?: number;
  /** The entry of the question that has no answer yet. */
  question?: number;
  conduct?: Conduct;
}

/** What the loop remembers between calls. Calls and replies are held as hashes. */
export interface Conduct {
  calls: number;
  /** Restarts of the worker since the last finished call. */
  restarts: number;
  /** Failures of each call, and under `page` those of page interactions since one last worked. */
  failures: Record<string, number>;
  failuresInARow: number;
  seen: string[];
  /** What has been seen since the last call and reply that were new. */
  sinceNew: string[];
  inDoubt: string[];
  /** The open step, if it must not be done twice. */
  unrepeatable?: string;
  lastActionFailed?: boolean;
  site?: string;
  /** The rest of the model's calls in this turn counted on one that failed. */
  skipRest?: boolean;
  /** The model is to be shown the page before it speaks again. */
  look?: boolean;
  /** The model is to report, and the run to end so. */
  closing?: Ending;
  outcome?: 'answered' | 'asked';
}

export interface SiteNote {
  /** A host name, with its port if it has one. */
  site: string;
  text: string;
  updatedAt: number;
}

type InChat = [chatId: string, seq: number];

export interface ChatTables {
  chats: Table<Chat, string>;
  entries: Table<Entry, InChat>;
  stepResults: Table<StepResult, InChat>;
  turns: Table<Turn, InChat>;
  runs: Table<Run, string>;
  chatFiles: Table<ChatFile, string>;
  siteNotes: Table<SiteNote, string>;
}

export const CHAT_INDEXES = {
  chats: 'id, updatedAt',
  entries: '[chatId+seq], [chatId+queued]',
  stepResults: '[chatId+seq]',
  turns: '[chatId+seq]',
  runs: 'chatId, status',
  chatFiles: 'id, chatId',
  siteNotes: 'site',
};
