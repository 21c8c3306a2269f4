<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import type { ModelChoice } from '../../lib/models/settings.ts';
  import { db } from '../../lib/store/db.ts';
  import RunStatus from '../chat/RunStatus.svelte';
  import Scroller from '../chat/Scroller.svelte';
  import TabJump from '../chat/TabJump.svelte';
  import Timeline from '../chat/Timeline.svelte';
  import { openTranscript } from '../chat/transcript.svelte.ts';
  import Composer from '../composer/Composer.svelte';
  import type { Draft } from '../composer/draft.svelte.ts';
  import Approvals from '../safety/Approvals.svelte';
  import CloseOrKeep from '../tidy/CloseOrKeep.svelte';
  import TidyResult from '../tidy/TidyResult.svelte';
  import Button from '../ui/Button.svelte';
  import { live } from '../ui/live.svelte.ts';
  import WorkTray from '../workflows/WorkTray.svelte';
  import FirstRun from './FirstRun.svelte';
  import Welcome from './Welcome.svelte';

  /** It shows one chat for as long as it lives. */
  let { draft, model }: { draft: Draft; model: ModelChoice | null } = $props();
  const chatId = untrack(() => draft.chatId);
  const transcript = openTranscript(chatId);
  const latestRun = live(() => db.runs.get(chatId));
  const run = $derived(latestRun.current);
  const isEmpty = $derived(transcript.entries?.length === 0);
  let composer: Composer;
  let scroller = $state<Scroller>();
  let needsUser = $state(false);

  // The run waits for this card, so it must not be out of sight.
  $effect(() => void (needsUser && scroller?.follow()));

  // A card's buttons go when it is answered, which would leave a keyboard user nowhere.
  $effect(() => {
    void [needsUser, transcript.entries, run];
    if (document.activeElement === document.body) composer.focus();
  });
</script>

{#if isEmpty}
  <div class="start stack">
    {#if model}<Welcome {draft} {model} />{:else}<FirstRun />{/if}
  </div>
{:else}
  <Scroller bind:this={scroller}>
    {#if transcript.hasEarlier}
      <Button small variant="ghost" onclick={() => (scroller?.holdPlace(), transcript.showEarlier())}>
        {t('chat.earlier')}
      </Button>
    {/if}
    <Timeline entries={transcript.entries ?? []} {run} />
    <Approvals conversationId={chatId} bind:waiting={needsUser} />
    <CloseOrKeep conversationId={chatId} />
  </Scroller>
{/if}

<div class={['foot stack', { isRuled: run }]}>
  <div class="cards stack">
    {#if isEmpty}<CloseOrKeep conversationId={chatId} />{/if}
    <TidyResult />
    <WorkTray />
  </div>
  {#if run}
    <div>
      <RunStatus {run} {needsUser} />
      {#if run.tabId}<TabJump tabId={run.tabId} />{/if}
    </div>
  {/if}
  <Composer
    bind:this={composer}
    {draft}
    {run}
    lastMessage={transcript.entries?.findLast((entry) => entry.kind === 'user')?.text}
    onsend={() => scroller?.follow()}
  />
</div>

<style>
  .start {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 14px;
    overflow-y: auto;
  }
  .foot {
    gap: 6px;
    min-height: 0;
    padding: 4px 8px 8px;
  }
  /* In a low window the cards give way, and the message box stays in view. */
  .cards {
    gap: 6px;
    overflow-y: auto;
  }
  .cards > :global(*) {
    flex: none;
  }
  .cards:not(:has(:global(*))) {
    display: none;
  }
  .isRuled {
    border-top: 1px solid var(--border);
  }
</style>
