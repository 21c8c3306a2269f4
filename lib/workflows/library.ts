import { closest } from 'fastest-levenshtein';
import { quote } from '../page/text.ts';
import { PLACEHOLDER } from '../policy/mask.ts';
import { ToolError } from '../protocol/errors.ts';
import { workflowDefinition, type WorkflowDefinition } from '../protocol/workflow.ts';
import { db } from '../store/db.ts';
import { listSecrets } from '../store/secrets.ts';
import type { Workflow } from '../store/tables/workflows.ts';
import { aimedParts, checkStep } from './steps.ts';
import { columnsIn, fill } from './template.ts';

const LARGEST_DEFINITION = 2 ** 20;

const invalid = (message: string) => new ToolError('invalid_input', message, 'Nothing was saved.');

export async function findWorkflow(name: string): Promise<Workflow> {
  const names = await db.workflows.toCollection().primaryKeys();
  const wanted = name.replace(/^\//, '');
  const workflow = await db.workflows.get(
    names.find((one) => one === wanted) ?? names.find((one) => one.toLowerCase() === wanted.toLowerCase()) ?? '',
  );
  if (workflow) return workflow;
  const hint =
    names.length > 0 ? `Did you mean ${quote(closest(wanted.slice(0, 100), names))}?` : 'None has been saved yet.';
  throw new ToolError('not_found', `There is no workflow ${quote(name)}.`, hint);
}

/** A definition that is known to be runnable. A placeholder that no input declares becomes one that must be given. */
function checked(given: unknown): WorkflowDefinition {
  if (JSON.stringify(given).length > LARGEST_DEFINITION) throw invalid('A workflow may take up at most 1 MB.');
  const { data, error } = workflowDefinition.safeParse(given);
  if (!data)
    throw invalid(
      `${error.issues
        .slice(0, 3)
        .map(({ path, message }) => `${path.join('.') || 'workflow'}: ${message}`)
        .join('; ')}.`,
    );
  data.steps.forEach((step, index) =>
    checkStep(
      fill(step, () => 'x'),
      index,
    ),
  );
  const inputs = columnsIn(data.steps).map((name) => data.inputs.find((input) => input.name === name) ?? { name });
  return { ...data, inputs };
}

/** `replacing` names the workflow that this one is an edit of. Any other is never overwritten. */
export async function saveWorkflow(given: unknown, replacing?: string): Promise<WorkflowDefinition> {
  const definition = checked(given);
  const { name } = definition;
  await db.transaction('rw', db.workflows, db.schedules, async () => {
    if (name !== replacing && (await db.workflows.get(name))) {
      throw new ToolError(
        'invalid_input',
        `There is a workflow ${quote(name)} already.`,
        'Choose another name, or delete it first.',
      );
    }
    if (replacing !== undefined) await db.workflows.delete(replacing);
    if (replacing !== undefined)
      await db.schedules.where({ workflow: replacing }).modify({ workflow: name, title: name });
    await db.workflows.put({ ...definition, updatedAt: Date.now() });
  });
  return definition;
}

export async function acceptRepair(name: string): Promise<WorkflowDefinition> {
  const { repair, updatedAt, ...definition } = await findWorkflow(name);
  if (!repair) throw invalid(`${definition.name} has no repair to keep.`);
  return saveWorkflow({ ...definition, steps: repair.steps }, definition.name);
}

/** The secrets that its steps type but that have not been saved, each with the origin where it was typed, if known. */
export async function missingSecrets({ steps }: WorkflowDefinition): Promise<{ name: string; origin?: string }[]> {
  const saved = (await listSecrets()).map(({ name }) => name);
  const origins = new Map<string, string | undefined>();
  for (const step of steps) {
    for (const part of aimedParts(step)) {
      for (const [, name = ''] of JSON.stringify(part).matchAll(PLACEHOLDER))
        origins.set(name, URL.parse(part.like?.origin ?? '')?.origin);
    }
  }
  return [...origins].flatMap(([name, origin]) => (saved.includes(name) ? [] : { name, origin }));
}

export const deleteSchedules = (ids: string[]): Promise<unknown> =>
  db.transaction('rw', db.schedules, db.jobs, () =>
    Promise.all([db.schedules.bulkDelete(ids), db.jobs.where('scheduleId').anyOf(ids).delete()]),
  );

export const deleteWorkflow = (name: string): Promise<unknown> =>
  db.transaction('rw', db.workflows, db.schedules, db.jobs, async () => {
    await db.workflows.delete(name);
    await deleteSchedules(await db.schedules.where({ workflow: name }).primaryKeys());
  });

export function exportWorkflow({ name, description, inputs, steps }: WorkflowDefinition): File {
  const json = JSON.stringify({ name, description, inputs, steps }, undefined, 2);
  return new File([`${json}\n`], `${name}.workflow.json`, { type: 'application/json' });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(`It is not JSON: ${(error as Error).message}.`);
  }
}

/** A name that is taken gets a number. */
export async function importWorkflow(file: File): Promise<WorkflowDefinition> {
  if (file.size > LARGEST_DEFINITION * 4) throw invalid(`${file.name} is too large to be a workflow.`);
  const definition = checked(parseJson(await file.text()));
  let { name } = definition;
  for (let copy = 2; await db.workflows.get(name); copy++) name = `${definition.name.slice(0, 55)}-${copy}`;
  return saveWorkflow({ ...definition, name });
}
