<script lang="ts">
  import { onMount } from 'svelte';
  import { chatModel } from '../../lib/models/settings.ts';
  import History from '../history/History.svelte';
  import { live } from '../ui/live.svelte.ts';
  import ChatView from './ChatView.svelte';
  import { receiveHandoffs } from './handoff.ts';
  import Header from './Header.svelte';
  import OtherRuns from './OtherRuns.svelte';
  import { panel } from './state.svelte.ts';

  const model = live(chatModel.get);
  onMount(receiveHandoffs);
</script>

<Header />
{#if model.current !== undefined}
  <main>
    <OtherRuns />
    {#if panel.view === 'history'}
      <History />
    {:else}
      {#key panel.draft}<ChatView draft={panel.draft} model={model.current} />{/key}
    {/if}
  </main>
{/if}

<style>
  :global(body),
  main {
    display: flex;
    flex-direction: column;
  }
  :global(body) {
    height: 100vh;
    overflow: hidden;
  }
  main {
    flex: 1;
    min-height: 0;
  }
</style>
