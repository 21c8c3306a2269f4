<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import type { UserMessage } from '../../lib/store/tables/chats.ts';
  import MessageParts from './MessageParts.svelte';

  let { message, isQueued }: { message: UserMessage; isQueued?: boolean } = $props();
</script>

<div class="message">
  <div class="parts row wrap"><MessageParts parts={message} /></div>
  {#if message.text}<p class="bubble"><span class="visually-hidden">{t('chat.you')}</span>{message.text}</p>{/if}
  {#if isQueued}<p class="queued muted small">{t('chat.queued')}</p>{/if}
</div>

<style>
  .message {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: end;
    gap: 4px;
    margin-left: 32px;
  }
  .parts {
    justify-content: end;
    gap: 4px;
    max-width: 100%;
  }
  .parts:not(:has(*)) {
    display: none;
  }
  .bubble {
    position: relative;
    padding: 7px 12px;
    border-radius: 14px 14px 4px;
    background: var(--accent-soft);
    white-space: pre-wrap;
  }
</style>
