<!-- @component The last tidy-up, whoever asked for it, with all that it closed and the way back. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { saveTidy, TIDY_KEY, type TidyRecord } from '../../lib/browser/tidy/record.ts';
  import { t } from '../../lib/i18n.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import Favicon from '../ui/Favicon.svelte';
  import Notice from '../ui/Notice.svelte';
  import GroupLabel from './GroupLabel.svelte';
  import { liveStored } from './stored.svelte.ts';
  import { tidying, undoTidy } from './tidy.svelte.ts';

  const NOTICE_MS = 6000;

  const last = liveStored<TidyRecord>(TIDY_KEY);
  const record = $derived(last.current);

  $effect(() => {
    if (!tidying.notice || tidying.hasFailed) return;
    const timer = setTimeout(() => (tidying.notice = ''), NOTICE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if tidying.isBusy}
  <Notice>{t('tabs.tidy.working')}</Notice>
{:else}
  {#if tidying.notice}<Notice tone={tidying.hasFailed ? 'danger' : 'success'}>{tidying.notice}</Notice>{/if}
  {#if record && !record.isDismissed}
    <Card icon={Layers} tone="accent" title={t('tabs.tidy.done')}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so a keyboard must reach it.) -->
      <div class="outcome stack" tabindex="0">
        {#if record.by === 'fallback'}<p class="muted small">{t('tabs.tidy.fallback')}</p>{/if}
        <div class="row wrap">
          {#each record.groups as { id, title, color, tabs } (id)}<GroupLabel
              {title}
              {color}
              count={tabs.length}
            />{/each}
        </div>
        {#if record.closed.length}
          <p>{t('tabs.tidy.closed', record.closed.length)}</p>
          {#each record.closed as { id, url, title, why } (id)}
            <div class="row small" title={url}>
              <Favicon {url} /><span class="grow truncate">{title || url}</span>
              <span class="why muted">{t(`tabs.tidy.${why}`)}</span>
            </div>
          {/each}
        {/if}
      </div>
      {#snippet actions()}
        <Button small onclick={() => saveTidy({ ...record, isDismissed: true })}>{t('tabs.tidy.keep')}</Button>
        <Button small icon={Undo} onclick={undoTidy}>{t('tabs.tidy.undo')}</Button>
      {/snippet}
    </Card>
  {/if}
{/if}

<style>
  .outcome {
    gap: 6px;
    max-height: 30vh;
    overflow-y: auto;
  }
  .why {
    flex: none;
  }
</style>
