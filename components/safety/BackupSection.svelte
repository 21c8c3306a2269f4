<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { readBackup, type Backup } from '../../lib/backup/read.ts';
  import { restoreBackup } from '../../lib/backup/restore.ts';
  import { writeBackup } from '../../lib/backup/write.ts';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import { ToolError } from '../../lib/protocol/errors.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download.ts';
  import { formatDateTime } from '../ui/format.ts';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';

  let picker: HTMLInputElement;
  let busy = $state<'save' | 'restore'>();
  let chosen = $state.raw<Backup>();
  let withSettings = $state(true);
  let result = $state<{ tone: 'success' | 'danger'; text: string }>();

  async function attempt(work: typeof busy, run: () => Promise<unknown>) {
    [busy, result] = [work, undefined];
    await run().catch((error) => {
      result = { tone: 'danger', text: `${ToolError.from(error).message} ${t('backup.unchanged')}` };
    });
    busy = undefined;
  }

  function choose() {
    const [file] = picker.files ?? [];
    picker.value = '';
    if (file) void attempt('restore', async () => (chosen = await readBackup(file)));
  }

  async function restore(backup: Backup) {
    chosen = undefined;
    const { added, kept, running } = await restoreBackup(backup, withSettings);
    await Promise.allSettled(running.map((chatId) => askWorker('stopChat', chatId)));
    result = { tone: 'success', text: t('backup.restored', { ...added, kept }) };
  }
</script>

<Section title={t('backup.title')} description={t('backup.about')}>
  <div class="row wrap">
    <Button
      variant="primary"
      icon={Download}
      busy={busy === 'save'}
      onclick={() => attempt('save', () => writeBackup().then(download))}
    >
      {t('backup.save')}
    </Button>
    <Button icon={Upload} busy={busy === 'restore'} onclick={() => picker.click()}>{t('backup.choose')}</Button>
    <input bind:this={picker} type="file" hidden onchange={choose} />
  </div>
  {#if result}<Notice tone={result.tone}>{result.text}</Notice>{/if}
</Section>

{#if chosen}
  {const backup = $derived(chosen)}
  {const { chats, workflows, siteNotes } = $derived(backup.rows)}
  <Dialog title={t('backup.confirm', { date: formatDateTime(backup.madeAt) })} onclose={() => (chosen = undefined)}>
    <p>{t('backup.holds', { chats: chats.length, workflows: workflows.length, siteNotes: siteNotes.length })}</p>
    <Checkbox label={t('backup.settings')} hint={t('backup.settingsHint')} bind:checked={withSettings} />
    {#snippet actions()}
      <Button onclick={() => (chosen = undefined)}>{t('ui.cancel')}</Button>
      <Button variant="primary" onclick={() => attempt('restore', () => restore(backup))}>{t('backup.restore')}</Button>
    {/snippet}
  </Dialog>
{/if}
