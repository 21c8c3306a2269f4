<!-- @component The list above the message box. The box keeps the focus and passes on its keys. -->
<script lang="ts" module>
  export interface Suggestion {
    label: string;
    hint: string;
    /** A page whose icon is shown. */
    url?: string;
    pick(): void;
  }
</script>

<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import Favicon from '../ui/Favicon.svelte';

  let { id, items, active }: { id: string; items: Suggestion[]; active: number } = $props();
</script>

<ul {id} role="listbox" aria-label={t('composer.suggestions')}>
  {#each items as { label, hint, url, pick }, index (index)}
    <li
      id="{id}-{index}"
      class="row"
      role="option"
      aria-selected={index === active}
      onmousedown={(event) => {
        event.preventDefault();
        pick();
      }}
    >
      {#if url}<Favicon {url} />{/if}
      <span class="label truncate">{label}</span>
      <span class="hint muted small truncate">{hint}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    z-index: 5;
    inset: auto 0 calc(100% + 6px);
    padding: 4px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
  }
  li {
    padding: 6px 8px;
    border-radius: var(--radius);
    font-size: 13.5px;
    cursor: pointer;
  }
  li:hover,
  li[aria-selected='true'] {
    background: var(--sunken);
  }
  .hint {
    flex: 1 0 30%;
    text-align: end;
  }
</style>
