<!-- @component How a job is going, or how it went. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Square from '@lucide/svelte/icons/square';
  import { askWorkflows } from '../../lib/bridge/workflows/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import type { Job } from '../../lib/store/tables/workflows.ts';
  import Button from '../ui/Button.svelte';
  import { download } from '../ui/download.ts';
  import Notice from '../ui/Notice.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import TablePreview from './TablePreview.svelte';

  let { job, preview }: { job: Job; preview?: boolean } = $props();
  const facts = $derived(job.data ?? {});
  const numbers = (value: unknown) => ({ rows: [value].flat().join(', ') });

  async function downloadAsXlsx(csv: File) {
    const [{ parseCsv }, { writeSheet }] = await Promise.all([
      import('../../lib/sheets/csv.ts'),
      import('../../lib/sheets/write.ts'),
    ]);
    const [columns = [], ...rows] = parseCsv((await csv.text()).replace(/\r\n$/, ''), ',');
    download(await writeSheet({ columns, rows }, 'xlsx', csv.name.replace(/\.csv$/, '')));
  }
</script>

{#if job.status === 'running'}
  <div class="row">
    <div class="grow">
      {#if job.progress}<ProgressBar progress={job.progress} />{/if}
    </div>
    <Button small icon={Square} onclick={() => askWorkflows('stopJob', job.id)}>{t('ui.stop')}</Button>
  </div>
{:else if job.status === 'interrupted' || job.status === 'missed' || (job.status === 'stopped' && job.workflow)}
  <p class="muted small">{t(`workflows.about.${job.status}`)}</p>
{/if}
{#if job.message}<Notice tone="danger">{job.message}</Notice>{/if}
{#if typeof facts.answer === 'string'}<p class="answer">{facts.answer}</p>{/if}
{#if facts.rows}<p>{t('workflows.rowsDone', { done: String(facts.done), rows: String(facts.rows) })}</p>{/if}
{#if facts.done_earlier}<p class="muted small">{t('workflows.rowsEarlier', numbers(facts.done_earlier))}</p>{/if}
{#if facts.left_out}<p class="muted small">{t('workflows.leftOut', numbers(facts.left_out))}</p>{/if}
{#if facts.in_doubt}<Notice tone="warning">{t('workflows.inDoubt', numbers(facts.in_doubt))}</Notice>{/if}
{#if facts.refused}<Notice tone="warning">{t('workflows.refused', numbers(facts.refused))}</Notice>{/if}
{#if facts.complete === true}
  <p class="muted small">{t('workflows.listWhole', numbers(facts.count))}</p>
{:else if facts.complete === false}
  <Notice tone="warning">{t('workflows.listPart', { ...numbers(facts.count), cause: String(facts.stopped) })}</Notice>
{/if}
{#each job.files ?? [] as file, index (index)}
  {#if preview}<TablePreview {file} />{/if}
  <div class="row wrap">
    <Button small icon={Download} onclick={() => download(file)}>{file.name}</Button>
    {#if file.name.endsWith('.csv')}<Button small onclick={() => downloadAsXlsx(file)}>XLSX</Button>{/if}
  </div>
{/each}

<style>
  .answer {
    max-height: 12em;
    overflow: hidden;
    white-space: pre-wrap;
  }
</style>
