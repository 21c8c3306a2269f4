<!-- @component The commands that need no model and no words. -->
<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import FileText from '@lucide/svelte/icons/file-text';
  import Layers from '@lucide/svelte/icons/layers';
  import Table from '@lucide/svelte/icons/table';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { t } from '../../lib/i18n.ts';
  import { liveCommands, type Command } from '../composer/commands.ts';
  import Menu from '../ui/Menu.svelte';
  import { panel } from './state.svelte.ts';

  const ICONS = Object.entries({ tidy: Layers, table: Table, markdown: FileText, record: CircleDot });

  const commands = liveCommands(() => panel.chatId);
  const items = $derived(
    ICONS.flatMap(([name, icon]) => {
      const command = commands.current.find((each) => each.name === name);
      return command ? [{ label: command.description, icon, run: () => start(command) }] : [];
    }),
  );

  async function start(command: Command) {
    const { draft } = panel;
    [panel.view, draft.error] = ['chat', ''];
    await command.run('').catch((error: Error) => (draft.error = error.message));
  }
</script>

<Menu label={t('panel.tools')} icon={Wrench} {items} />
