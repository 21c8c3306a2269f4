import type { pageBulkActions } from '../../../protocol/specs/page-bulk.ts';
import { quote } from '../../../page/text.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { WorkflowStep } from '../../../protocol/workflow.ts';
import { Cells } from '../../../workflows/cells.ts';
import { anchorAt } from '../../../workflows/find.ts';
import { aimedParts, checkStep, reaim } from '../../../workflows/steps.ts';
import { columnsIn, fill, literal, mapStrings } from '../../../workflows/template.ts';
import type { ActionContext } from '../../context.ts';
import type { Handlers } from '../../handler.ts';
import { extractList } from './extract-list.ts';
import { loadRows, ONE_ROW, runOnce, runRows } from './run-script.ts';

/** A ref dies with its page, and most forms load a new one for each row. */
async function outliveRefs(context: ActionContext, steps: WorkflowStep[]): Promise<WorkflowStep[]> {
  const lasting = async (ref: string) => mapStrings(await anchorAt(await context.page(), ref), literal);
  for (const [index, step] of steps.entries()) {
    checkStep(
      fill(step, () => 'x'),
      index,
    );
    for (const part of aimedParts(step))
      if (typeof part.ref === 'string') reaim(step, part, { like: await lasting(part.ref) });
    if (typeof step.submit === 'string' && /^e\d+$/.test(step.submit))
      step.submit = (await lasting(step.submit)).name ?? true;
  }
  return steps;
}

export const bulkHandlers: Handlers<typeof pageBulkActions> = {
  async batch({ steps: given, rows, resume }, context) {
    const steps = structuredClone(given) as WorkflowStep[];
    const columns = columnsIn(steps);
    if (rows !== undefined) {
      const cells = new Cells(await loadRows(context, rows, columns));
      return runRows(context, { steps: await outliveRefs(context, steps), cells, isUnwatched: true }, resume);
    }
    if (columns[0] !== undefined) {
      const message = `A step uses the column ${quote(columns[0])}, but there are no rows.`;
      throw new ToolError('invalid_input', message, 'Nothing was done. Give rows, or write \\{{ for plain text.');
    }
    return runOnce(context, { steps, cells: new Cells(ONE_ROW), isUnwatched: false });
  },

  extract_list: extractList,
};
