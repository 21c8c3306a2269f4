import { resolveUrl } from '../../../browser/resolve-url.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { Picked } from '../../../sheets/pick.ts';
import { writeSheet } from '../../../sheets/write.ts';
import { Ledger } from '../../../workflows/ledger.ts';
import { describeRows, outcomeOf, rowsWith } from '../../../workflows/report.ts';
import { asCall, summarise } from '../../../workflows/steps.ts';
import { fill } from '../../../workflows/template.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { keepOutOfTrail } from '../workflow/trail.ts';
import { type Failure, Runner, type Script } from './runner.ts';

export type RowsInput = string | Record<string, unknown>[];

const MOST_LEFT_OUT_SHOWN = 5;
const LONGEST_RESULT = 10_000;

/** The one row of a run that has no rows. */
export const ONE_ROW: Picked = { columns: [], rows: [[]], leftOut: [] };

export async function loadRows({ caller }: ActionContext, rows: RowsInput, wanted: string[]): Promise<Picked> {
  if (wanted.length === 0) {
    throw new ToolError(
      'invalid_input',
      'There are rows, but no step uses a {{column}}.',
      'Nothing was done. Write {{column}} where a cell goes.',
    );
  }
  const { inlineRows, readRows } = await import('../../../sheets/read.ts');
  return typeof rows === 'string' ? readRows(await caller.files.read(rows), wanted) : inlineRows(rows, wanted);
}

function failureFacts({ steps }: Script, { index, error }: Failure, where = '') {
  const step = steps[index];
  return {
    error: error.code,
    message: `${where}step ${index + 1} (${step && summarise(step)}): ${error.message}`.replace(/^s/, 'S'),
    step: index + 1,
  };
}

/** The steps, once. */
export async function runOnce(context: ActionContext, script: Script): Promise<Outcome> {
  const { steps, title, cells } = script;
  const runner = new Runner(context, script);
  const filled = fill(steps, (one) => cells.column(one)[0] ?? '');
  await context.gate.beforeSteps({ title, steps: filled.map(asCall) });
  const onStep = (done: number) =>
    context.caller.onProgress?.({ done, total: steps.length, message: `${done}/${steps.length}` });
  const failure = await runner.run(0, { onStep });
  if (!failure) return runner.transcript.outcome({ steps_done: steps.length });
  const data = { ...failureFacts(script, failure), steps_done: failure.index, _hint: failure.error.hint };
  return { ...runner.transcript.outcome(data, { tail: failure.error.text }), isError: true };
}

async function originOfWork(context: ActionContext, { steps: [first], cells }: Script): Promise<string> {
  const { action, url } = first ? fill(first, (one) => cells.column(one)[0] ?? '') : { action: '', url: undefined };
  const address =
    action === 'navigate' && typeof url === 'string' ? resolveUrl(url) : (await context.page({ asIs: true })).main.url;
  return URL.parse(address)?.origin ?? '';
}

async function saveResults({ caller }: ActionContext, { columns, rows }: Picked, { marks }: Ledger): Promise<string> {
  const table = {
    columns: ['row', ...columns, 'outcome', 'result'],
    rows: rows.map((cells, row) => [String(row + 1), ...cells, outcomeOf(marks[row]), marks[row]?.result ?? '']),
  };
  return caller.files.write(await writeSheet(table, 'csv', 'results'));
}

function adviceOn({ marks }: Ledger, doneEarlier: number, failure?: Failure): string | undefined {
  const hints = [
    failure?.error.hint,
    failure &&
      `Then call again (with resume: true if the steps change): it goes on ${failure.fate === 'unsent' ? 'from' : 'after'} this row.`,
    rowsWith(marks, 'sent') &&
      'Rows in doubt may have gone in and are never sent again: check them, and send any that is missing by itself with resume: false.',
    !failure &&
      rowsWith(marks, 'refused') &&
      'A refused row is sent again once its values change, or by itself with resume: false.',
    !failure && doneEarlier === marks.length && 'Nothing was sent now. To do them all again, add resume: false.',
  ];
  return hints.filter(Boolean).join(' ') || undefined;
}

/** The steps, once for each row that no earlier call has dealt with. */
export async function runRows(context: ActionContext, script: Script, resume?: boolean): Promise<Outcome> {
  const { caller, gate } = context;
  const { steps, title, cells } = script;
  const { rows, leftOut } = cells.table;
  const runner = new Runner(context, script);
  // A cell that no step can take is refused now, and not after half the rows.
  for (const row of rows.keys()) fill(steps, (one) => cells.column(one)[row] ?? '');
  await gate.beforeSteps({ title, steps: steps.map(asCall), rows: rows.length });
  const site = await originOfWork(context, script);
  using held = new DisposableStack();
  held.defer(await holdRows(site, rows, caller.signal));
  const { conversationId } = caller;
  const ledger = await Ledger.open({
    site,
    steps: [title ?? steps, [...cells.fixed]],
    rows,
    conversationId,
    resume,
    sends: runner.firstSend >= 0,
  });
  const countDone = () => ledger.marks.filter((mark) => mark?.status === 'done').length;
  const doneEarlier = countDone();

  let failure: Failure | undefined;
  let row = 0;
  for (; row < rows.length && !failure; row++) {
    if (ledger.marks[row]) continue;
    caller.onProgress?.({ done: row, total: rows.length, message: `${row}/${rows.length}` });
    runner.transcript.nextRow();
    failure = await runner.run(row, { beforeSend: () => ledger.mark(row, 'sent') });
    keepOutOfTrail(context);
    const reads = [...runner.transcript.reads.values()].join(' | ').slice(0, LONGEST_RESULT);
    if (!failure) await ledger.mark(row, 'done', reads || (runner.notice && (await gate.mask(runner.notice))));
    else if (failure.fate === 'refused') await ledger.mark(row, 'refused', await gate.mask(failure.error.message));
    else if (failure.fate === 'unsent') await ledger.unmark(row);
  }
  await ledger.close();

  const hasReads = runner.hasReads;
  const { text, isWhole } = describeRows(ledger.marks, rows.length, hasReads);
  const data = {
    ...(failure && { ...failureFacts(script, failure, `Row ${row}, `), row }),
    rows: rows.length,
    done: countDone(),
    done_earlier: doneEarlier || undefined,
    in_doubt: rowsWith(ledger.marks, 'sent'),
    refused: rowsWith(ledger.marks, 'refused'),
    left_out:
      leftOut.length > MOST_LEFT_OUT_SHOWN
        ? [...leftOut.slice(0, MOST_LEFT_OUT_SHOWN), `${leftOut.length - MOST_LEFT_OUT_SHOWN} more`]
        : leftOut[0] && leftOut,
    path: isWhole ? undefined : await saveResults(context, cells.table, ledger),
    _hint: adviceOn(ledger, doneEarlier, failure),
  };
  return {
    ...runner.transcript.outcome(data, { lead: text, tail: failure?.error.text, withoutNotes: hasReads }),
    isError: Boolean(failure),
  };
}

/** Two calls with the same rows, as when a client retries after its own time-out, must not both find them undone. */
async function holdRows(site: string, rows: string[][], signal: AbortSignal): Promise<() => void> {
  const [granted, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const hold = () => (granted.resolve(), released.promise);
  navigator.locks.request(`rows ${site} ${JSON.stringify(rows[0])}`, { signal }, hold).catch(granted.reject);
  await granted.promise;
  return released.resolve;
}
