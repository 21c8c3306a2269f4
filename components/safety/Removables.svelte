<!-- @component A list whose every row can be removed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../lib/i18n.ts';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    items: { name: string; detail?: string }[] | undefined;
    empty?: string;
    onremove(name: string): unknown;
  }

  let { items, empty, onremove }: Props = $props();
</script>

{#if items?.length}
  <ul class="list">
    {#each items as { name, detail } (name)}
      <li class="row">
        <span class="grow truncate">{name}</span>
        {#if detail}<span class="muted small truncate">{detail}</span>{/if}
        <IconButton icon={X} label={t('ui.removeNamed', { name })} onclick={() => onremove(name)} />
      </li>
    {/each}
  </ul>
{:else if items && empty}
  <p class="muted small">{empty}</p>
{/if}
