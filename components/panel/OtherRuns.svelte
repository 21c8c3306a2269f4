<!-- @component All work in this browser that is not the chat on show: external agents, schedules and other chats. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { followCallers } from '../../lib/bridge/callers/follow.ts';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import type { ActiveCaller } from '../../lib/tools/activity.ts';
  import { describeStep } from '../chat/describe-step.ts';
  import { live } from '../ui/live.svelte.ts';
  import { showTab } from '../ui/tabs.svelte.ts';
  import OtherRun from './OtherRun.svelte';
  import { panel } from './state.svelte.ts';

  let callers = $state.raw<ActiveCaller[]>([]);
  const link = followCallers((latest) => (callers = latest));
  onDestroy(link.close);

  const known = live(
    async () => {
      const callerIds = callers.map(({ conversationId }) => conversationId);
      const runs = await db.runs.where('status').anyOf('running', 'waiting').toArray();
      const chats = await db.chats.bulkGet(runs.map(({ chatId }) => chatId));
      const callersWithChats = await db.chats.where('id').anyOf(callerIds).primaryKeys();
      return {
        chats: runs.flatMap((run, index) => (chats[index] ? [{ run, chat: chats[index] }] : [])),
        // Work that the user started in the panel without a chat has a card of its own.
        others: callers.filter(
          ({ conversationId, source }) => source !== 'panel' && !callersWithChats.includes(conversationId),
        ),
      };
    },
    () => callers,
  );
  const shownChat = $derived(panel.view === 'chat' && panel.chatId);
  const chats = $derived(known.current?.chats.filter(({ chat }) => chat.id !== shownChat) ?? []);
  const others = $derived(known.current?.others ?? []);
</script>

{#if chats.length + others.length > 0}
  <ul aria-label={t('panel.otherRuns')}>
    {#each others as caller (caller.conversationId)}
      {const { verb, subject } = $derived(describeStep(caller))}
      {const { tabId } = $derived(caller)}
      <OtherRun
        source={caller.source}
        label={caller.label}
        doing="{verb} {subject}"
        progress={caller.progress}
        onopen={tabId === undefined ? undefined : () => showTab(tabId)}
        onstop={() => link.stopCaller(caller.conversationId)}
      />
    {/each}
    {#each chats as { chat, run } (chat.id)}
      <OtherRun
        source={chat.source}
        label={chat.title}
        doing={run.status === 'waiting' ? t('chat.waiting') : t('chat.working')}
        onopen={() => panel.open(chat.id)}
        onstop={() => askWorker('stopChat', chat.id)}
      />
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 30vh;
    padding: 0;
    overflow-y: auto;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
</style>
