<script lang="ts">
  import { splitBlocks } from './markdown.ts';
  import MarkdownBlock from './MarkdownBlock.svelte';

  let { text }: { text: string } = $props();
  // Each change to the chat brings new entry objects. Only a change to the text itself is worth parsing again.
  const source = $derived(text);
</script>

<div class="stack">
  <!-- Nesting thousands deep overflows the parser's stack, which must not take the chat with it. -->
  <svelte:boundary>
    {#each splitBlocks(source) as block, index (index)}<MarkdownBlock {block} />{/each}
    {#snippet failed()}<pre>{source}</pre>{/snippet}
  </svelte:boundary>
</div>

<style>
  div {
    gap: 8px;
  }
</style>
