<!-- @component Asks about the groups that this chat, or an external agent, has finished with. No answer means keep. -->
<script lang="ts">
  import PanelsTopLeft from '@lucide/svelte/icons/panels-top-left';
  import { askSessions } from '../../lib/bridge/sessions/messages.ts';
  import { awaitsAnswer, SESSIONS_KEY, type Saved } from '../../lib/browser/sessions/model.ts';
  import { t } from '../../lib/i18n.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import GroupLabel from './GroupLabel.svelte';
  import { liveStored } from './stored.svelte.ts';

  let { conversationId }: { conversationId: string } = $props();
  const saved = liveStored<Saved>(SESSIONS_KEY);
  const sessions = $derived(
    (saved.current?.sessions ?? [])
      .filter(awaitsAnswer)
      .filter(({ owner, ended }) => owner === conversationId || ended?.label),
  );
</script>

{#each sessions as { id: sessionId, title, color, members, ended } (sessionId)}
  <Card icon={PanelsTopLeft} title={t('tabs.ended.title')}>
    <div class="row wrap">
      <GroupLabel {title} {color} count={members.length} />
      {#if ended?.label}<span class="muted small">{t('tabs.ended.agent', { agent: ended.label })}</span>{/if}
    </div>
    {#if members.some(({ openedByAgent }) => !openedByAgent)}<p class="muted small">{t('tabs.ended.yours')}</p>{/if}
    {#snippet actions()}
      {#each ['keep', 'close'] as const as answer (answer)}
        <Button small onclick={() => askSessions('closeOrKeep', { sessionId, answer })}>
          {t(`tabs.ended.${answer}`)}
        </Button>
      {/each}
    {/snippet}
  </Card>
{/each}
