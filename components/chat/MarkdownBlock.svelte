<script lang="ts">
  import type { Token } from 'marked';
  import CopyButton from '../ui/CopyButton.svelte';
  import { blockHtml, safeFragment } from './markdown.ts';

  let { block }: { block: Token } = $props();
  const html = $derived(blockHtml(block));
</script>

{#if block.type === 'code'}
  <div class="code">
    <pre><code>{block.text}</code></pre>
    <CopyButton text={block.text} />
  </div>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a wide table scrolls) -->
  <div
    class="block"
    tabindex={block.type === 'table' ? 0 : undefined}
    {@attach (element) => element.replaceChildren(safeFragment(html))}
  ></div>
{/if}

<style>
  .code {
    display: flex;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  pre {
    flex: 1;
    padding: 5px 7px;
  }
  .block :global {
    h2 {
      margin-top: 4px;
      font-size: 14.5px;
    }
    ul,
    ol {
      padding-left: 22px;
    }
    li + li,
    li > * + * {
      margin-top: 3px;
    }
    li::marker {
      color: var(--muted);
    }
    strong {
      font-weight: 600;
    }
    blockquote {
      margin: 0;
      padding-left: 10px;
      border-left: 2px solid var(--border-strong);
      color: var(--muted);
    }
    hr {
      border: 0;
      border-top: 1px solid var(--border);
    }
    small {
      color: var(--muted);
      font-size: 12px;
    }
    :is(th, td):first-child {
      padding-left: 0;
    }
    [align='right'] {
      text-align: end;
    }
    [align='center'] {
      text-align: center;
    }
  }
  .block:has(:global(table)) {
    overflow-x: auto;
  }
</style>
