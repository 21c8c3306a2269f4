<script lang="ts">
  import { splitBlocks } from './markdown.ts';
  import MarkdownBlock from './MarkdownBlock.svelte';

  let { text }: { text: string } = $props();
  // Each change to the chat brings new entry objects. Only a change to the text itself is worth parsing again.
  const source = $derived(text);
  const blocks = $derived(splitBlocks(source));
</script>

<div class="stack">
  {#each blocks as block, index (index)}<MarkdownBlock {block} />{/each}
</div>

<style>
  div {
    gap: 8px;
  }
</style>
