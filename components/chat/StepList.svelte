<script lang="ts">
  import ChevronsUpDown from '@lucide/svelte/icons/chevrons-up-down';
  import { untrack } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import type { StepEntry } from './blocks.ts';
  import StepRow from './StepRow.svelte';

  const FOLD_OVER = 8;
  const SHOWN_WHEN_FOLDED = 4;

  let { steps }: { steps: StepEntry[] } = $props();
  // Only what was there at first is folded, so that nothing vanishes while the user watches.
  let folded = $state(untrack(() => (steps.length > FOLD_OVER ? steps.length - SHOWN_WHEN_FOLDED : 0)));
</script>

<ol aria-label={t('steps.title')}>
  {#if folded}
    <li>
      <button class="row muted" onclick={() => (folded = 0)}>
        <ChevronsUpDown size={14} />{t('steps.earlier', folded)}
      </button>
    </li>
  {/if}
  {#each steps.slice(folded) as step (step.seq)}<StepRow {step} />{/each}
</ol>

<style>
  ol {
    margin: -4px;
    padding: 0;
    list-style: none;
  }
  button {
    padding: 4px;
    font-size: 13px;
  }
  button:hover {
    color: var(--text);
  }
</style>
