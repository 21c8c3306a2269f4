<!-- @component What goes with a message besides its text, in the chat and in the composer. -->
<script lang="ts">
  import FileIcon from '@lucide/svelte/icons/file';
  import Image from '@lucide/svelte/icons/image';
  import Link from '@lucide/svelte/icons/link';
  import TextQuote from '@lucide/svelte/icons/text-quote';
  import Chip from '../ui/Chip.svelte';
  import { shortUrl } from '../ui/format.ts';
  import type { Parts } from '../composer/draft.svelte.ts';

  /** With `onchange`, each part can be removed. */
  let { parts, onchange }: { parts: Parts<{ name: string; type: string }>; onchange?: (change: object) => void } =
    $props();
  const { tab, mentions = [], files = [], selection, link } = $derived(parts);
  const remover = (change: object) => onchange && (() => onchange(change));
</script>

{#if tab}<Chip icon={tab.url} label={tab.title} onremove={remover({ tab: undefined })} />{/if}
{#each mentions as { url, title }, index (index)}
  <Chip icon={url} label={title} onremove={remover({ mentions: mentions.toSpliced(index, 1) })} />
{/each}
{#if selection}<Chip icon={TextQuote} label={selection} onremove={remover({ selection: undefined })} />{/if}
{#if link}<Chip icon={Link} label={shortUrl(link)} onremove={remover({ link: undefined })} />{/if}
{#each files as { name, type }, index (index)}
  <Chip
    icon={type.startsWith('image/') ? Image : FileIcon}
    label={name}
    onremove={remover({ files: files.toSpliced(index, 1) })}
  />
{/each}
