import { locate } from '../../../browser/locate.ts';
import { type ErrorCode, hasCode, ToolError } from '../../../protocol/errors.ts';
import type { Call } from '../../../protocol/parse-call.ts';
import type { Target } from '../../../protocol/target.ts';
import type { WorkflowStep } from '../../../protocol/workflow.ts';
import type { Cells } from '../../../workflows/cells.ts';
import { findLike } from '../../../workflows/find.ts';
import { type Aimed, aimedParts, canSend, checkStep, reaim, toolOf } from '../../../workflows/steps.ts';
import { fill, placeholdersIn, wholePlaceholder } from '../../../workflows/template.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { Transcript } from './transcript.ts';
import { type Duties, Refusal, Verdict } from './verdict.ts';

export interface Script {
  /** A workflow's name. */
  title?: string;
  steps: WorkflowStep[];
  cells: Cells;
  /** Nobody looks at the page between runs, so a page that turns a step down must stop them. */
  isUnwatched: boolean;
  /** Finds another element for a part of a step whose own is gone, and resolves to its ref. */
  repair?(step: number, part: number): Promise<string | undefined>;
}

export interface Failure {
  index: number;
  error: ToolError;
  /** `sent`: the row may have reached the server. `refused`: it did, and the page said no. */
  fate: 'unsent' | 'sent' | 'refused';
}

/** Failures that come before any press. */
const HARMLESS: ErrorCode[] = [
  'invalid_input',
  'blocked',
  'declined',
  'not_found',
  'ambiguous',
  'stale_ref',
  'not_visible',
  'covered',
  'unstable',
  'disabled',
  'not_editable',
  'value_rejected',
  'file_not_allowed',
  'bad_file',
  'no_session',
  'no_tab',
];

const reads = ({ action, spec }: Call) => action !== 'wait' && ['read', 'compound', 'script'].includes(spec.effect);

/** Runs a script's steps through the executor, once for each row that it is asked to. */
export class Runner {
  readonly transcript = new Transcript();
  /** The first step that may hand a row to a server; -1 if none can. */
  readonly firstSend: number;
  /** What the page said to the last row. */
  notice: string | undefined;
  readonly #context: ActionContext;
  readonly #script: Script;
  readonly #calls: Call[];
  readonly #fieldTypes = new Map<string, string>();

  constructor(context: ActionContext, script: Script) {
    this.#context = context;
    this.#script = script;
    const { steps, cells } = script;
    this.#calls = steps.map((step, index) =>
      checkStep(
        fill(step, (one) => cells.column(one)[0] ?? ''),
        index,
      ),
    );
    const firstUse = steps.findIndex(
      (step, index) => placeholdersIn(step).length > 0 || this.#calls[index]?.spec.effect === 'write',
    );
    this.firstSend = this.#calls.findIndex((call, index) => index >= firstUse && canSend(call));
  }

  /** Resolves to the failure, if there is one. `beforeSend` is awaited before the row can reach a server. */
  async run(
    row: number,
    hooks: { beforeSend?(): Promise<void>; onStep?(index: number): void } = {},
  ): Promise<Failure | undefined> {
    this.notice = undefined;
    const written: string[] = [];
    for (const index of this.#script.steps.keys()) {
      let stage: 'aiming' | 'acting' | 'checking' = 'aiming';
      const verdict = new Verdict(this.#context, { ...this.#dutiesOf(index), written });
      try {
        hooks.onStep?.(index);
        const step = await this.#prepare(index, row);
        written.push(...aimedParts(step).map((part) => String(part.value ?? part.text ?? '')));
        await verdict.lookBefore();
        if (index === this.firstSend) await hooks.beforeSend?.();
        stage = 'acting';
        const outcome = await this.#act(index, step);
        stage = 'checking';
        this.notice = (await verdict.judge(step, outcome)) ?? this.notice;
      } catch (thrown) {
        const error = ToolError.from(thrown);
        // Policy may also refuse the page that a press has led to.
        const hasMoved = hasCode(error, 'blocked', 'declined') && verdict.hasLeftPage;
        const didNothing = stage === 'aiming' || (stage === 'acting' && HARMLESS.includes(error.code) && !hasMoved);
        const isUnsent = this.firstSend < 0 || index < this.firstSend || (index === this.firstSend && didNothing);
        return { index, error, fate: isUnsent ? 'unsent' : error instanceof Refusal ? 'refused' : 'sent' };
      }
    }
    return undefined;
  }

  get hasReads(): boolean {
    return this.#calls.some(reads);
  }

  /** The step with the row's values in it, and refs in place of saved features. */
  async #prepare(index: number, row: number): Promise<WorkflowStep> {
    const { steps, cells } = this.#script;
    const template = steps[index] as WorkflowStep;
    const step = fill(template, (one) => cells.column(one)[row] ?? '');
    for (const [at, part] of aimedParts(step).entries()) {
      if (part.like) reaim(step, part, { ref: await this.#find(index, at, part.like) });
      const key = part === step ? 'text' : 'value';
      const placeholder =
        /^(?:fill|input_enter)/.test(step.action) && wholePlaceholder(aimedParts(template)[at]?.[key]);
      if (!placeholder || !cells.dependsOnField(placeholder)) continue;
      const type = await this.#typeOf(`${index} ${at}`, part, key);
      if (type === 'datetime-local') part[key] = String(part[key]).replace(' ', 'T');
      else if (type === 'date' || type === 'number') part[key] = cells.column(placeholder, type)[row];
    }
    const { to_like, ...rest } = step;
    return to_like ? { ...rest, to_ref: await findLike(await this.#context.page(), to_like) } : step;
  }

  async #find(index: number, at: number, like: NonNullable<Aimed['like']>): Promise<string> {
    return findLike(await this.#context.page(), like).catch(async (error: unknown) => {
      const ref = hasCode(error, 'not_found', 'ambiguous') && (await this.#script.repair?.(index, at));
      if (!ref) throw error;
      return ref;
    });
  }

  /** A text field takes a date or a number as it is written; a date or number field takes one spelling only. */
  async #typeOf(place: string, part: Aimed, valueKey: string): Promise<string> {
    const known = this.#fieldTypes.get(place);
    if (known !== undefined) return known;
    const target = { ...part, [valueKey]: undefined } as Target;
    const type = await locate(await this.#context.page(), target, { wantsField: true, patienceMs: 0 })
      .then(async ({ frame, id }) => (await frame.call('field', id)).type)
      // The step itself says better what is wrong.
      .catch(() => '');
    this.#fieldTypes.set(place, type);
    return type;
  }

  async #act(index: number, step: WorkflowStep): Promise<Outcome> {
    const { tool, expect, ...call } = step;
    const outcome: Outcome = await this.#context.run(toolOf(step), call);
    const { error, message, _hint } = outcome.data;
    if (outcome.isError) throw new ToolError(error as ErrorCode, String(message), String(_hint), outcome.text);
    this.transcript.add(index, reads(this.#calls[index] as Call), outcome);
    return outcome;
  }

  #dutiesOf(index: number): Omit<Duties, 'written'> {
    const { isUnwatched } = this.#script;
    const [call, ...later] = this.#calls.slice(index);
    const sends = isUnwatched && this.firstSend >= 0 && index >= this.firstSend && call !== undefined && canSend(call);
    return { isUnwatched, sends, isLastSend: sends && !later.some(canSend), next: later[0] };
  }
}
