<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { askWorkflows } from '../../lib/bridge/workflows/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import type { Schedule } from '../../lib/store/tables/workflows.ts';
  import { deleteSchedules } from '../../lib/workflows/library.ts';
  import { nextTime } from '../../lib/workflows/timetable.ts';
  import Button from '../ui/Button.svelte';
  import ConfirmDelete from '../ui/ConfirmDelete.svelte';
  import { formatDateTime } from '../ui/format.ts';
  import { live } from '../ui/live.svelte.ts';
  import Menu from '../ui/Menu.svelte';
  import Section from '../ui/Section.svelte';
  import JobResult from './JobResult.svelte';
  import JobStatus from './JobStatus.svelte';
  import ScheduleForm from './ScheduleForm.svelte';

  const schedules = live(() => db.schedules.toArray());
  const workflows = live(() => db.workflows.toArray());
  const jobs = live(() => db.jobs.orderBy('at').reverse().toArray());
  let open = $state.raw<{ editing?: Schedule; deleting?: Schedule }>();
  const onclose = () => (open = undefined);

  async function togglePause({ id, cron, nextAt }: Schedule) {
    await db.schedules.update(id, { nextAt: nextAt === undefined ? nextTime(cron, Date.now()) : undefined });
    await askWorkflows('setAlarm', undefined);
  }

  const menuOf = (schedule: Schedule) => [
    { label: t('workflows.schedules.runNow'), run: () => askWorkflows('runScheduleNow', schedule.id) },
    {
      label: t(schedule.nextAt === undefined ? 'workflows.schedules.resume' : 'workflows.schedules.pause'),
      run: () => togglePause(schedule),
    },
    { label: t('ui.edit'), run: () => (open = { editing: schedule }) },
    { label: t('ui.delete'), danger: true, run: () => (open = { deleting: schedule }) },
  ];
</script>

<Section title={t('workflows.schedules.title')} description={t('workflows.schedules.description')}>
  {#snippet actions()}
    <Button icon={Plus} onclick={() => (open = {})}>{t('workflows.schedules.add')}</Button>
  {/snippet}
  {#if schedules.current?.length}
    <ul class="list">
      {#each schedules.current as schedule (schedule.id)}
        {const { id, title, nextAt, sites } = $derived(schedule)}
        {const history = $derived(jobs.current?.filter(({ scheduleId }) => scheduleId === id) ?? [])}
        <li class="stack">
          <div class="row">
            <div class="grow">
              <h3 class="truncate">{title}</h3>
              <p class="muted small">
                {nextAt === undefined
                  ? t('workflows.schedules.paused')
                  : t('workflows.schedules.next', { time: formatDateTime(nextAt) })}
                · {sites.join(', ')}
              </p>
            </div>
            {#if history[0]}<JobStatus status={history[0].status} />{/if}
            <Menu label={t('workflows.schedules.menu', { name: title })} items={menuOf(schedule)} />
          </div>
          {#if history.length > 0}
            <details>
              <summary class="muted small">{t('workflows.schedules.history')}</summary>
              <ul class="list">
                {#each history as job (job.id)}
                  <li class="stack">
                    <div class="row">
                      <span class="grow">{formatDateTime(job.at)}</span><JobStatus status={job.status} />
                    </div>
                    <JobResult {job} />
                  </li>
                {/each}
              </ul>
            </details>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</Section>

{#if open?.deleting}
  {const { id, title } = $derived(open.deleting)}
  <ConfirmDelete name={title} ondelete={() => deleteSchedules([id])} {onclose} />
{:else if open && workflows.current}
  <ScheduleForm schedule={open.editing} workflows={workflows.current} {onclose} />
{/if}
