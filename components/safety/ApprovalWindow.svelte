<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { live } from '../ui/live.svelte.ts';
  import PromptCard from './PromptCard.svelte';
  import { openPrompts } from './prompts.ts';

  const prompts = live(() => openPrompts());
  // One at a time, so that no card slides under a pointer that was aimed at another.
  const [first, ...others] = $derived(prompts.current ?? []);
</script>

<main class="stack">
  {#if first}
    <h1>{t(`safety.askedBy.${first.source}`, { label: first.label })}</h1>
    {#key first.id}<PromptCard prompt={first} />{/key}
    {#if others.length > 0}<p class="muted small">{t('safety.moreWaiting', { count: others.length })}</p>{/if}
  {:else}
    <h1 class="muted">{t('safety.nothingWaiting')}</h1>
  {/if}
</main>

<style>
  main {
    padding: 16px;
  }
  h1 {
    font-size: 15px;
    overflow-wrap: anywhere;
  }
</style>
