<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import type { Job } from '../../lib/store/tables/workflows.ts';
  import Approvals from '../safety/Approvals.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import JobResult from './JobResult.svelte';
  import JobStatus from './JobStatus.svelte';
  import RepairOffer from './RepairOffer.svelte';

  let { job }: { job: Job } = $props();
</script>

<div class="job stack" role="group" aria-label={job.title}>
  <div class="row">
    <h2 class="grow truncate" title={job.title}>{job.title}</h2>
    <span role="status"><JobStatus status={job.status} /></span>
    {#if job.status !== 'running'}
      <IconButton
        small
        icon={X}
        label={t('ui.removeNamed', { name: job.title })}
        onclick={() => db.jobs.delete(job.id)}
      />
    {/if}
  </div>
  <JobResult {job} preview />
  {#if job.workflow && job.data?.repaired}<RepairOffer name={job.workflow} />{/if}
  {#if job.status === 'running'}<Approvals conversationId={job.id} />{/if}
</div>

<style>
  .job {
    gap: 6px;
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  h2 {
    font-size: 13.5px;
  }
</style>
