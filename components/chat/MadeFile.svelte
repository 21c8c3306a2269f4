<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import type { FileRef } from '../../lib/store/tables/chats.ts';
  import Button from '../ui/Button.svelte';
  import { download } from '../ui/download.ts';
  import { formatSize } from '../ui/format.ts';
  import { live } from '../ui/live.svelte.ts';
  import TablePreview from '../workflows/TablePreview.svelte';

  let { file: ref }: { file: FileRef } = $props();
  const stored = live(() => db.chatFiles.get(ref.id));
  const file = $derived(
    stored.current && new File([stored.current.blob], stored.current.name, { type: stored.current.type }),
  );
</script>

<div class="file stack" role="group" aria-label={ref.name}>
  <div class="row">
    <FileText size={20} class="muted" />
    <div class="grow">
      <p class="name truncate" title={ref.name}>{ref.name}</p>
      <p class="muted small">{formatSize(ref.size)}</p>
    </div>
    <Button small icon={Download} disabled={!file} onclick={() => file && download(file)}>{t('ui.download')}</Button>
  </div>
  {#if file}<TablePreview {file} />{/if}
</div>

<style>
  .file {
    gap: 8px;
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    line-height: 1.35;
  }
  .name {
    font-weight: 500;
  }
</style>
