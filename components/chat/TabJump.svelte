<!-- @component A tab that an agent works in, with its group. A click shows it. -->
<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import { memberOf, SESSIONS_KEY, type Saved } from '../../lib/browser/sessions/model.ts';
  import { t } from '../../lib/i18n.ts';
  import { liveStored } from '../tidy/stored.svelte.ts';
  import { SWATCHES } from '../tidy/swatches.ts';
  import Favicon from '../ui/Favicon.svelte';
  import { liveTabs, showTab } from '../ui/tabs.svelte.ts';

  let { tabId }: { tabId: number } = $props();
  const id = $derived(tabId);
  // A chat outlives the browser, after whose restart its tab's id may be another tab's.
  const saved = liveStored<Saved>(SESSIONS_KEY);
  const isInSession = $derived(saved.current?.sessions.some((session) => memberOf(session, id)));
  const found = liveTabs(async () => {
    const tab = await chrome.tabs.get(id);
    return { tab, group: tab.groupId < 0 ? undefined : await chrome.tabGroups.get(tab.groupId) };
  });
</script>

{#if isInSession && found.current}
  {const { tab, group } = $derived(found.current)}
  <button class="row small" title={t('chat.showTab')} onclick={() => showTab(tabId)}>
    <span class="visually-hidden">{t('chat.showTab')}</span>
    <Favicon url={tab.url ?? ''} />
    <span class="grow truncate">{tab.title}</span>
    {#if group}<span class="group truncate" style:--color={SWATCHES[group.color]}>{group.title}</span>{/if}
    <ArrowUpRight size={14} class="muted" />
  </button>
{/if}

<style>
  button {
    position: relative;
    gap: 6px;
    width: 100%;
    min-height: 28px;
    padding-inline: 6px;
    border-radius: 6px;
  }
  button:hover {
    background: var(--hover);
  }
  .group {
    max-width: 40%;
    padding: 0 7px;
    border-radius: 6px;
    background: color-mix(in srgb, var(--color) 22%, var(--surface));
    font-size: 12px;
    font-weight: 500;
  }
</style>
