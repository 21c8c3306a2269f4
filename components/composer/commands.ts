import Layers from '@lucide/svelte/icons/layers';
import { t } from '../../lib/i18n.ts';
import { tidyTabs } from '../tidy/tidy.svelte.ts';
import type { Icon } from '../ui/icon.ts';

export interface Command {
  name: string;
  description: string;
  /** `rest` is what was typed after the name. */
  run(rest: string): Promise<unknown>;
}

/** What the panel does without a model, from its menu or as `/name`. */
export const TOOLS: (Command & { icon: Icon })[] = [
  { name: 'tidy', description: t('tabs.tidy.label'), icon: Layers, run: tidyTabs },
];

/** The command that a message calls, and the words after its name. Any other text is a message for the agent. */
export function findCommand(commands: Command[], text: string): [Command, string] | undefined {
  const [, name, rest = ''] = /^\/(\S+)\s*(.*)$/s.exec(text.trim()) ?? [];
  const command = commands.find((each) => each.name.toLowerCase() === name?.toLowerCase());
  return command && [command, rest];
}
