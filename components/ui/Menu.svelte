<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { Icon } from './icon.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    icon?: Icon;
    items: { label: string; icon?: Icon; danger?: boolean; run: () => unknown }[];
  }

  let { label, icon = Ellipsis, items }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}<IconButton {...props} {icon} {label} />{/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Content class="menu" aria-label={label} align="end" sideOffset={4} collisionPadding={8}>
    {#each items as { label, icon: Glyph, danger, run }, index (index)}
      <DropdownMenu.Item class={['menu-item row', { danger }]} onSelect={run}>
        {#if Glyph}<Glyph size={15} />{/if}
        {label}
      </DropdownMenu.Item>
    {/each}
  </DropdownMenu.Content>
</DropdownMenu.Root>

<style>
  :global(.menu) {
    z-index: 20;
    min-width: 170px;
    padding: 4px;
    border: 1px solid var(--border);
    border-radius: 10px;
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow-raised);
  }
  :global(.menu-item) {
    padding: 6px 10px;
    border-radius: 6px;
    outline: none;
    font-size: 13.5px;
    cursor: pointer;
  }
  :global(.menu-item[data-highlighted]) {
    background: var(--sunken);
  }
  :global(.menu-item.danger) {
    color: var(--danger);
  }
</style>
