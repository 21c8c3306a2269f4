<!-- @component Above the composer: the recording, and the work that the user started without the model. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import { recording } from '../../lib/workflows/recording.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { tray } from './commands.svelte.ts';
  import JobCard from './JobCard.svelte';
  import { ownJobs } from './jobs.ts';
  import MissingSecrets from './MissingSecrets.svelte';
  import RecorderCard from './RecorderCard.svelte';
  import RunDialog from './RunDialog.svelte';

  const jobs = live(ownJobs);
  const recorded = live(recording.get);
  const workflows = live(() => db.workflows.toArray());
  const asked = $derived(workflows.current?.find(({ name }) => name === tray.asking?.name));
</script>

{#if recorded.current || tray.saved || jobs.current?.length}
  <div class="tray stack">
    {#if recorded.current}<RecorderCard recording={recorded.current} />{/if}
    {#if tray.saved}
      <Notice tone="success">
        <div class="row">
          <span class="grow">{t('workflows.saved', { name: tray.saved })}</span>
          <IconButton small icon={X} label={t('ui.close')} onclick={() => (tray.saved = undefined)} />
        </div>
      </Notice>
      <MissingSecrets name={tray.saved} />
    {/if}
    {#each jobs.current?.toReversed() ?? [] as job (job.id)}<JobCard {job} />{/each}
  </div>
{/if}
{#if asked}<RunDialog workflow={asked} first={tray.asking?.first} onclose={() => (tray.asking = undefined)} />{/if}

<style>
  .tray {
    gap: 6px;
    max-height: 60vh;
    overflow-y: auto;
  }
</style>
