<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import MessageCircleQuestionMark from '@lucide/svelte/icons/message-circle-question-mark';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import { showTab } from '../ui/tabs.svelte.ts';
  import type { EntryOf } from './blocks.ts';
  import Markdown from './Markdown.svelte';

  let { question, tabId }: { question: EntryOf<'question'>; tabId?: number } = $props();
  const answer = (text: string) => askWorker('sendChat', { chatId: question.chatId, message: { text } });
</script>

<Card
  tone="accent"
  icon={question.handOver ? Hand : MessageCircleQuestionMark}
  title={question.handOver ? t('chat.handOver.title') : t('chat.question')}
>
  <Markdown text={question.text} />
  {#if question.handOver}
    <div class="row wrap">
      <Button variant="primary" onclick={() => answer(t('chat.handOver.done'))}>{t('chat.handOver.done')}</Button>
      {#if tabId}<Button onclick={() => showTab(tabId)}>{t('chat.handOver.show')}</Button>{/if}
    </div>
  {:else if question.choices?.length}
    <div class="choices row wrap">
      {#each question.choices as choice, index (index)}<Button onclick={() => answer(choice)}>{choice}</Button>{/each}
    </div>
  {/if}
</Card>

<style>
  .choices > :global(button) {
    flex-grow: 1;
  }
</style>
