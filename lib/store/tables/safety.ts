import type { Table } from 'dexie';
import type { Caller } from '../../protocol/caller.ts';

export type Access = 'read' | 'act';
export type Risk = 'pay' | 'destroy';

/**
 * Where content comes from or goes to: a site, or one of `@file/name` (an attachment), `@tool/name` (an added MCP
 * server), `@files` (an external agent's), `@tabs` (the user's tab list), `@selection`, `@clipboard`, `@preview` and `@frame`.
 */
export type Party = string;

/** What a conversation has been allowed, and what it has seen. */
export interface Standing {
  /** The conversation's. */
  id: string;
  updatedAt: number;
  /** On a consent card that the user accepted. Content moves freely among these. */
  card: Party[];
  /** Named, handed over or attached by the user, and not yet on a card. */
  offered: Party[];
  /** Sites of the user's own tabs, which are private whatever their cookies. */
  handed: string[];
  reads: string[];
  acts: string[];
  scripts: string[];
  destroys: string[];
  /** Whose private content the model has been shown. */
  sources: Party[];
  /** Allowed sends, each the JSON of a source and a destination. */
  flows: string[];
  /** Sites whose address the model has written somewhere, so that a link to them may be of its own making. */
  mentioned: string[];
  /** Sites where a saved secret was filled in. */
  filled: string[];
}

export interface StepSummary {
  tool: string;
  action: string;
  input: Record<string, unknown>;
}

/** A batch or workflow. */
export interface RunSummary {
  name?: string;
  steps: StepSummary[];
  rows?: number;
}

export interface TabSummary {
  title: string;
  url: string;
  /** It holds input of the user's that has not been sent. */
  unsaved?: boolean;
}

export type Question =
  | { kind: 'notice' }
  | { kind: 'pair' }
  | { kind: 'consent'; parties: Party[] }
  | { kind: 'visit'; site: string; need: Access }
  | { kind: 'send'; to: Party; sources: Party[]; preview: string }
  | { kind: 'script'; site: string; code: string }
  | { kind: Risk; site: Party; what: string }
  | { kind: 'secret'; site: string; name: string; field: string }
  | { kind: 'close' | 'leave'; tabs: TabSummary[] }
  | { kind: 'action'; site: Party; step: StepSummary; target?: string };

export interface Answer {
  allow: boolean;
  /** Consent: the parties that the user took off the card. */
  without?: Party[];
  /** Consent: scripts may run on its sites. */
  scripts?: boolean;
  /** Visit: what is granted, if not just what was needed. */
  access?: Access;
  /** Consent and visit: remember it for good. Script and destroy: for the rest of the conversation. */
  always?: boolean;
}

/** A question that a call is waiting on. */
export interface Prompt extends Pick<Caller, 'conversationId' | 'source' | 'label'> {
  id: string;
  at: number;
  question: Question;
  /** The answer holds for all of it. */
  run?: RunSummary;
}

export interface Secret {
  name: string;
  origin: string;
  value: string;
}

export interface Activity extends Pick<Caller, 'conversationId' | 'source' | 'label'> {
  id?: number;
  at: number;
  tool: string;
  action: string;
  site?: Party;
  target?: string;
  /** `ok`, or the error's code. */
  outcome: string;
  message?: string;
  /** What the user was asked on the way. */
  asked?: { kind: Question['kind']; allowed: boolean }[];
}

export interface SafetyTables {
  standings: Table<Standing, string>;
  prompts: Table<Prompt, string>;
  secrets: Table<Secret, string>;
  activity: Table<Activity, number>;
}

export const SAFETY_INDEXES = { standings: 'id, updatedAt', prompts: 'id, at', secrets: 'name', activity: '++id' };
