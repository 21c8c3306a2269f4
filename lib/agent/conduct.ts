import type { Reply } from '../protocol/reply.ts';
import type { Effect } from '../protocol/spec.ts';
import type { Conduct, Run } from '../store/tables/chats.ts';

/** What the rules need to know of a call. */
export interface Attempt {
  /** The same for the same call. */
  hash: string;
  /** An added server's tool counts as `send`, unless it says that it only reads. */
  effect: Effect | 'send';
  /** Doing it twice does no more than doing it once. */
  repeatable: boolean;
}

const STRIKES = 3;
const MOST_FAILURES_IN_A_ROW = 6;
const WRAP_UP_SHARE = 2 / 3;
const LONG_TASK_SHARE = 4 / 3;
/** Reading is not a step, but it is not free either. */
const CALLS_PER_STEP = 4;
const ON_AN_ELEMENT: Attempt['effect'][] = ['interact', 'write', 'script', 'compound'];
/** The model's picture of the page is out of date. */
const NEEDS_A_LOOK = ['not_found', 'stale_ref', 'page_changed', 'in_doubt'];

export const freshConduct = (): Conduct => ({
  calls: 0,
  restarts: 0,
  failures: {},
  failuresInARow: 0,
  seen: [],
  sinceNew: [],
  inDoubt: [],
});

export const freshCounts = (stepLimit: number) => ({
  startedAt: Date.now(),
  steps: 0,
  stepLimit,
  tokens: { input: 0, output: 0, cached: 0 },
  conduct: freshConduct(),
});

export async function hashOf(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return new DataView(digest).getBigUint64(0).toString(36);
}

/** Handles and counters differ between two replies that say the same. */
export function gistOf({ data: { _step, _hint, snapshot_path, ...data }, text, images }: Reply): unknown {
  return [data, text, images];
}

export const isStep = ({ effect }: Attempt): boolean => effect !== 'read' && effect !== 'manage';

export const limitFor = (budget: number, declaredActions: number): number =>
  declaredActions > budget * WRAP_UP_SHARE ? Math.round(budget * LONG_TASK_SHARE) : budget;

function judgeFailure(conduct: Conduct, attempt: Attempt, code: string): string | undefined {
  const { failures } = conduct;
  const strike = (key: string) => (failures[key] = (failures[key] ?? 0) + 1);
  const onPage = ON_AN_ELEMENT.includes(attempt.effect) && !['invalid_input', 'declined'].includes(code);
  // Another method is another call, so page interactions that fail one after another count as the same thing.
  const strikes = Math.max(strike(attempt.hash), onPage ? strike('page') : 0);
  if (strikes >= STRIKES || ++conduct.failuresInARow >= MOST_FAILURES_IN_A_ROW) {
    conduct.closing = 'blocked';
    return undefined;
  }
  if (code === 'declined' || code === 'blocked') return 'Do not try to get round this.';
  if (onPage && NEEDS_A_LOOK.includes(code)) conduct.look = true;
  if (strikes === 1) return onPage && !conduct.look ? 'Look at the page before trying again.' : undefined;
  return onPage
    ? 'Second failure: change method (a selector, a narrower snapshot, get html, click_vlm, eval, in that order). A third ends the run.'
    : 'Second failure: do it another way. A third ends the run.';
}

function judgeProgress(conduct: Conduct, outcome: string): string | undefined {
  if (!conduct.seen.includes(outcome)) {
    conduct.seen.push(outcome);
    conduct.sinceNew = [];
  }
  conduct.sinceNew.push(outcome);
  const repeats = conduct.sinceNew.filter((earlier) => earlier === outcome).length;
  if (repeats >= STRIKES) conduct.closing = 'no_progress';
  return repeats === STRIKES - 1 ? 'Same call, same result. Once more ends the run: do something else.' : undefined;
}

/** Counts a finished call, and returns what the model should be told. `outcome` hashes the call with its reply. */
export function judge(run: Run & { conduct: Conduct }, attempt: Attempt, reply: Reply, outcome: string): string[] {
  const { conduct } = run;
  const code = String(reply.data.error);
  const hints = [reply.isError ? judgeFailure(conduct, attempt, code) : judgeProgress(conduct, outcome)];
  if (!reply.isError) {
    conduct.failuresInARow = 0;
    delete conduct.failures[attempt.hash];
    if (ON_AN_ELEMENT.includes(attempt.effect) || attempt.effect === 'navigate') delete conduct.failures.page;
  }
  if (code === 'in_doubt' && !attempt.repeatable) conduct.inDoubt.push(attempt.hash);
  if (isStep(attempt)) {
    if (attempt.effect !== 'view') conduct.lastActionFailed = reply.isError;
    const left = run.stepLimit - ++run.steps;
    if (left > 0 && run.steps >= run.stepLimit * WRAP_UP_SHARE) hints.push(`Wrap up: ${left} actions left.`);
  }
  if (run.steps >= run.stepLimit || ++conduct.calls >= run.stepLimit * CALLS_PER_STEP)
    conduct.closing ??= 'step_budget';
  return hints.filter((hint) => hint !== undefined);
}
