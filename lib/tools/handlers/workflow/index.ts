import type { workflowTool } from '../../../protocol/specs/workflow.ts';
import type { WorkflowDefinition } from '../../../protocol/workflow.ts';
import { shorten } from '../../../page/text.ts';
import { db } from '../../../store/db.ts';
import { acceptRepair, deleteWorkflow, findWorkflow, missingSecrets } from '../../../workflows/library.ts';
import { summarise } from '../../../workflows/steps.ts';
import type { Handlers } from '../../handler.ts';
import { replay } from './replay.ts';
import { saveTrail } from './trail.ts';

const outline = ({ name, description, inputs, steps }: WorkflowDefinition) => ({
  name,
  description: description || undefined,
  inputs: Object.fromEntries(
    inputs.map((input) => [input.name, input.default === undefined ? null : shorten(input.default, 60)]),
  ),
  steps: steps.length,
});

export const workflowHandlers: Handlers<typeof workflowTool.actions> = {
  list: async () => ({ data: { workflows: (await db.workflows.toArray()).map(outline) } }),

  async save({ name, last, repair }, { caller, call }) {
    if (repair) return { data: outline(await acceptRepair(name)) };
    const saved = await saveTrail(name, caller.conversationId, call.session, last);
    const missing = (await missingSecrets(saved)).map((secret) => secret.name);
    const _hint =
      missing.length > 0
        ? `Before it can run, the user must save these secrets in the options: ${missing.join(', ')}.`
        : undefined;
    return {
      data: { ...outline(saved), _hint },
      text: saved.steps.map((step, index) => `${index + 1}. ${summarise(step)}`).join('\n'),
    };
  },

  run: replay,

  async delete({ name }) {
    const workflow = await findWorkflow(name);
    await deleteWorkflow(workflow.name);
    return { data: { deleted: workflow.name } };
  },
};
