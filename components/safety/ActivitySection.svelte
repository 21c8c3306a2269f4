<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import { ACTIVITY_KEPT } from '../../lib/store/safety.ts';
  import Button from '../ui/Button.svelte';
  import ConfirmDelete from '../ui/ConfirmDelete.svelte';
  import { download } from '../ui/download.ts';
  import { live } from '../ui/live.svelte.ts';
  import Section from '../ui/Section.svelte';
  import { exportActivity, findActivity } from './activity.ts';
  import ActivityRow from './ActivityRow.svelte';

  const PAGE = 100;

  let words = $state('');
  let count = $state(PAGE);
  let isClearing = $state(false);
  const rows = live(
    () => findActivity(words, count),
    () => [words, count],
  );
</script>

<Section title={t('activity.title')} description={t('activity.about', { count: ACTIVITY_KEPT.toLocaleString() })}>
  {#snippet actions()}
    <Button icon={Download} onclick={() => exportActivity().then(download)}>{t('activity.export')}</Button>
    <Button icon={Trash} onclick={() => (isClearing = true)}>{t('activity.clear')}</Button>
  {/snippet}
  <input type="search" aria-label={t('activity.search')} placeholder={t('activity.search')} bind:value={words} />
  {#if rows.current?.length}
    <ul class="list">
      {#each rows.current as row (row.id)}<ActivityRow {row} />{/each}
    </ul>
    {#if rows.current.length === count}<Button onclick={() => (count += PAGE)}>{t('activity.more')}</Button>{/if}
  {:else if rows.current}
    <p class="muted">{t('activity.none')}</p>
  {/if}
</Section>

{#if isClearing}
  <ConfirmDelete name={t('activity.title')} ondelete={() => db.activity.clear()} onclose={() => (isClearing = false)} />
{/if}
