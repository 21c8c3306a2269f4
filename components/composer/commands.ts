import { t } from '../../lib/i18n.ts';
import { tidyTabs } from '../tidy/tidy.svelte.ts';
import { workflowCommands } from '../workflows/commands.svelte.ts';

export interface Command {
  name: string;
  description: string;
  /** `rest` is what was typed after the name. */
  run(rest: string): Promise<unknown>;
}

/** All that can be typed as `/name`. Call it while a component starts. */
export function liveCommands(chatId: () => string): { readonly current: Command[] } {
  const workflows = workflowCommands(chatId);
  const tidy = { name: 'tidy', description: t('tabs.tidy.label'), run: tidyTabs };
  return {
    get current() {
      return [...workflows.current, tidy];
    },
  };
}

/** The command that a message calls, and the words after its name. Any other text is a message for the agent. */
export function findCommand(commands: Command[], text: string): [Command, string] | undefined {
  const [, name, rest = ''] = /^\/(\S+)\s*(.*)$/s.exec(text.trim()) ?? [];
  const command = commands.find((each) => each.name.toLowerCase() === name?.toLowerCase());
  return command && [command, rest];
}
