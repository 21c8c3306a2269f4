import { chatModel } from '../../../models/settings.ts';
import { quote } from '../../../page/text.ts';
import type { InputOf } from '../../../protocol/catalog.ts';
import { hasCode, ToolError } from '../../../protocol/errors.ts';
import type { workflowTool } from '../../../protocol/specs/workflow.ts';
import { placeOf } from '../../../sheets/pick.ts';
import { db } from '../../../store/db.ts';
import type { Workflow } from '../../../store/tables/workflows.ts';
import { Cells } from '../../../workflows/cells.ts';
import { findWorkflow } from '../../../workflows/library.ts';
import { askForStandIn } from '../../../workflows/repair.ts';
import { aimedParts, mentionAnchor, summarise } from '../../../workflows/steps.ts';
import { fill, literal, mapStrings, placeholdersIn } from '../../../workflows/template.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { loadRows, ONE_ROW, runOnce, runRows } from '../bulk/run-script.ts';

type Input = InputOf<typeof workflowTool.actions.run>;

function givenInputs({ inputs }: Workflow, given: Record<string, unknown>): Map<string, string> {
  const names = inputs.map(({ name }) => name);
  const entries = Object.entries(given).map(([key, value]): [string, string] => {
    const name = names[placeOf(key, names, 'input')] ?? '';
    if ([value].flat().some((item) => typeof item === 'object')) {
      throw new ToolError('invalid_input', `The input ${quote(name)} must be text.`, 'Nothing was done.');
    }
    return [name, [value].flat().join(', ')];
  });
  return new Map(entries);
}

/** With rows, a default never stands in for a column: a misspelt header would give every row the same value. */
async function cellsFor(workflow: Workflow, { inputs = {}, rows }: Input, context: ActionContext): Promise<Cells> {
  const fixed = givenInputs(workflow, inputs);
  const open = workflow.inputs.filter(({ name }) => !fixed.has(name));
  if (rows !== undefined)
    return new Cells(
      await loadRows(
        context,
        rows,
        open.map(({ name }) => name),
      ),
      fixed,
    );
  for (const { name, default: value } of open) {
    if (value === undefined)
      throw new ToolError(
        'invalid_input',
        `The input ${quote(name)} is missing.`,
        'Nothing was done. Give it in inputs.',
      );
    fixed.set(name, value);
  }
  // A file that cannot be read is refused now, and not with the form half filled.
  const uploads = placeholdersIn(workflow.steps).filter(({ column }) =>
    workflow.inputs.some(({ name, file }) => file && name === column),
  );
  const paths = fill(
    uploads.map(({ column, reading }) => `{{${column}${reading ? '|list' : ''}}}`),
    ({ column }) => fixed.get(column) ?? '',
  );
  for (const path of paths) await context.caller.files.read(path);
  return new Cells(ONE_ROW, fixed);
}

export async function replay(input: Input, context: ActionContext): Promise<Outcome> {
  const workflow = await findWorkflow(input.name);
  const { name, steps } = workflow;
  const changes: NonNullable<Workflow['repair']>['changes'] = [];

  async function repair(index: number, at: number): Promise<string | undefined> {
    const part = steps[index] && aimedParts(steps[index])[at];
    // An element that an input names is a record that is not there, which no repair can change.
    if (!part?.like || placeholdersIn(part.like).length > 0 || !(await chatModel.get())?.model) return undefined;
    const {
      isError,
      text = '',
      rest,
    }: Outcome = await context.run('browser_page', { action: 'snapshot', compact: true });
    if (isError) return undefined;
    const outline = steps
      .map((step, other) => `${other + 1}. ${summarise(step)}${other === index ? ' <- this step' : ''}`)
      .join('\n');
    const breakage = {
      outline,
      wanted: part.like,
      pageText: `${text}\n${(await rest?.capture()) ?? ''}`,
      signal: context.caller.signal,
    };
    const found = await askForStandIn(await context.page(), breakage).catch((error: unknown) => {
      if (hasCode(error, 'cancelled')) throw error;
    });
    if (!found) return undefined;
    changes.push({ step: index + 1, from: mentionAnchor(part.like), to: mentionAnchor(found.like) });
    part.like = mapStrings(found.like, literal);
    return found.ref;
  }

  const script = { title: name, steps, cells: await cellsFor(workflow, input, context), isUnwatched: true, repair };
  const outcome = await (input.rows === undefined ? runOnce(context, script) : runRows(context, script, input.resume));
  if (changes.length === 0) return outcome;
  const repaired = changes.map(({ step, from, to }) => `step ${step}: ${from} is now ${to}`);
  if (outcome.isError) return { ...outcome, data: { ...outcome.data, repaired } };
  await db.workflows
    .where({ name })
    .filter(({ updatedAt }) => updatedAt === workflow.updatedAt)
    .modify({ repair: { steps, changes } });
  const _hint = [outcome.data._hint, 'If the user wants the repair kept: save with repair: true.']
    .filter(Boolean)
    .join(' ');
  return { ...outcome, data: { ...outcome.data, repaired, _hint } };
}
