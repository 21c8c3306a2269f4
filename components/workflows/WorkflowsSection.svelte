<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash';
  import Upload from '@lucide/svelte/icons/upload';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import type { Workflow } from '../../lib/store/tables/workflows.ts';
  import { deleteWorkflow, exportWorkflow, importWorkflow } from '../../lib/workflows/library.ts';
  import Button from '../ui/Button.svelte';
  import ConfirmDelete from '../ui/ConfirmDelete.svelte';
  import { download } from '../ui/download.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import JobCard from './JobCard.svelte';
  import { ownJobs } from './jobs.ts';
  import MissingSecrets from './MissingSecrets.svelte';
  import RepairOffer from './RepairOffer.svelte';
  import RunDialog from './RunDialog.svelte';
  import WorkflowEditor from './WorkflowEditor.svelte';

  const workflows = live(() => db.workflows.toArray());
  const jobs = live(ownJobs);
  const attempt = new Attempt();
  let picker: HTMLInputElement;
  let open = $state.raw<{ dialog: 'run' | 'edit' | 'delete'; workflow: Workflow }>();
  const onclose = () => (open = undefined);

  async function importChosen() {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    for (const file of files) await importWorkflow(file);
  }
</script>

<Section title={t('workflows.title')} description={t('workflows.description')}>
  {#snippet actions()}
    <Button icon={Upload} onclick={() => picker.click()}>{t('workflows.import')}</Button>
    <input bind:this={picker} type="file" accept=".json" multiple hidden onchange={() => attempt.run(importChosen)} />
  {/snippet}
  {#if attempt.error}<Notice tone="danger">{attempt.error}</Notice>{/if}
  {#if workflows.current?.length}
    <ul class="list">
      {#each workflows.current as workflow (workflow.name)}
        {const { name, description, steps } = $derived(workflow)}
        {const job = $derived(jobs.current?.findLast((one) => one.workflow === name))}
        <li class="stack">
          <div class="row">
            <div class="grow">
              <h3>/{name}</h3>
              <p class="muted small">{[t('steps.count', steps.length), description].filter(Boolean).join(' · ')}</p>
            </div>
            <IconButton
              icon={Play}
              label={t('workflows.runNamed', { name })}
              onclick={() => (open = { dialog: 'run', workflow })}
            />
            <IconButton
              icon={Pencil}
              label={t('ui.editNamed', { name })}
              onclick={() => (open = { dialog: 'edit', workflow })}
            />
            <IconButton
              icon={Download}
              label={t('workflows.exportNamed', { name })}
              onclick={() => download(exportWorkflow(workflow))}
            />
            <IconButton
              icon={Trash}
              label={t('ui.deleteNamed', { name })}
              onclick={() => (open = { dialog: 'delete', workflow })}
            />
          </div>
          <MissingSecrets {name} />
          {#if !job?.data?.repaired}<RepairOffer {name} />{/if}
          {#if job}<JobCard {job} />{/if}
        </li>
      {/each}
    </ul>
  {/if}
</Section>

{#if open?.dialog === 'run'}
  <RunDialog workflow={open.workflow} {onclose} />
{:else if open?.dialog === 'edit'}
  <WorkflowEditor workflow={open.workflow} {onclose} />
{:else if open}
  {const name = $derived(open.workflow.name)}
  <ConfirmDelete {name} ondelete={() => deleteWorkflow(name)} {onclose} />
{/if}
