import type { ToolSet } from 'ai';
import type { ModelChoice } from '../models/settings.ts';
import type { Caller } from '../protocol/caller.ts';
import type { AddedTool } from './added-tools.ts';
import type { Journal } from './journal.ts';

/** What a run works with. */
export interface Scene {
  journal: Journal;
  choice: ModelChoice;
  tools: ToolSet;
  added: Map<string, AddedTool>;
  caller: Caller;
  budgets: { steps: number; tokens: number };
  signal: AbortSignal;
}
