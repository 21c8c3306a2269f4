<script lang="ts">
  import { chatModel } from '../../lib/models/settings.ts';
  import { live } from '../ui/live.svelte.ts';

  const model = live(chatModel.get);
</script>

{#if model.current !== undefined}<main class="stack">
    <h1>Tabwright</h1>
    <p>{model.current?.model}</p>
  </main>{/if}
