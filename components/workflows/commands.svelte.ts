import { askWorkflows } from '../../lib/bridge/workflows/messages.ts';
import { t } from '../../lib/i18n.ts';
import { db } from '../../lib/store/db.ts';
import type { Workflow } from '../../lib/store/tables/workflows.ts';
import type { Command } from '../composer/commands.ts';
import { live } from '../ui/live.svelte.ts';
import { exportPage, runWorkflow, startRecording, toName } from './jobs.ts';

/** What the tray shows besides jobs. */
export const tray = $state<{ asking?: { name: string; first: string }; saved?: string }>({});

async function start({ name, inputs }: Workflow, rest: string): Promise<void> {
  const [first, second] = inputs;
  if (!first) return runWorkflow({ name });
  if (rest && !second && !first.file) return runWorkflow({ name, inputs: { [first.name]: rest } });
  tray.asking = { name, first: rest };
}

async function saveSteps(chatId: string, typed: string): Promise<void> {
  if (!typed) throw new Error(t('workflows.commands.needsName'));
  await askWorkflows('saveChatSteps', { chatId, name: toName(typed) });
  tray.saved = toName(typed);
}

/** The composer's slash commands. Call it while a component starts. */
export function workflowCommands(chatId: () => string): { readonly current: Command[] } {
  const workflows = live(() => db.workflows.toArray());
  const builtIn: Command[] = [
    { name: 'record', description: t('workflows.tools.record'), run: startRecording },
    { name: 'save', description: t('workflows.commands.save'), run: (rest) => saveSteps(chatId(), rest) },
    { name: 'table', description: t('workflows.tools.list'), run: () => exportPage('list') },
    { name: 'markdown', description: t('workflows.tools.markdown'), run: () => exportPage('markdown') },
  ];
  return {
    get current() {
      const own = (workflows.current ?? []).map((workflow) => ({
        name: workflow.name,
        description: workflow.description || t('steps.count', workflow.steps.length),
        run: (rest: string) => start(workflow, rest),
      }));
      return [...own, ...builtIn.filter(({ name }) => !own.some((command) => command.name === name))];
    },
  };
}
