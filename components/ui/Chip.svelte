<!-- @component A tab, file or quotation that goes with a message. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../lib/i18n.ts';
  import Favicon from './Favicon.svelte';
  import type { Icon } from './icon.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    /** An icon, or the address of a page whose own icon is shown. */
    icon: Icon | string;
    onremove?: () => void;
  }

  let { label, icon: Glyph, onremove }: Props = $props();
</script>

<span class="chip row small" title={label}>
  {#if typeof Glyph === 'string'}<Favicon url={Glyph} />{:else}<Glyph size={14} class="muted" />{/if}
  <span class="truncate">{label}</span>
  {#if onremove}<IconButton small icon={X} label={t('ui.removeNamed', { name: label })} onclick={onremove} />{/if}
</span>

<style>
  .chip {
    gap: 6px;
    max-width: min(100%, 240px);
    height: 28px;
    padding-inline: 7px 9px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .chip:has(:global(button)) {
    padding-right: 0;
    background: var(--bg);
  }
  .chip > :global(button) {
    margin-left: -4px;
  }
</style>
