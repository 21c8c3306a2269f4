<!-- @component What can be done with the current page without a model. -->
<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import FileText from '@lucide/svelte/icons/file-text';
  import Table from '@lucide/svelte/icons/table';
  import { t } from '../../lib/i18n.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { currentWebTab, liveTabs } from '../ui/tabs.svelte.ts';
  import { Attempt } from './attempt.svelte.ts';
  import { exportPage, startRecording } from './jobs.ts';

  const TOOLS = [
    { name: 'list', icon: Table, run: () => exportPage('list') },
    { name: 'markdown', icon: FileText, run: () => exportPage('markdown') },
    { name: 'record', icon: CircleDot, run: startRecording },
  ] as const;

  const tab = liveTabs(currentWebTab);
  const attempt = new Attempt();
</script>

{#if tab.current}
  <div class="row wrap" role="group" aria-label={t('workflows.tools.title')}>
    {#each TOOLS as { name, icon, run } (name)}
      <Button small variant="ghost" {icon} onclick={() => attempt.run(run)}>{t(`workflows.tools.${name}`)}</Button>
    {/each}
  </div>
  {#if attempt.error}<Notice tone="danger">{attempt.error}</Notice>{/if}
{/if}

<style>
  div {
    justify-content: center;
    gap: 0 2px;
  }
</style>
