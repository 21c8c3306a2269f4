<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { untrack } from 'svelte';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { EntryOf } from './blocks.ts';

  let { note }: { note: EntryOf<'note'> } = $props();
  let text = $state(untrack(() => note.text));
  const answer = (text?: string) => askWorker('answerNote', { chatId: note.chatId, seq: note.seq, text });
</script>

{#if note.status === 'proposed'}
  <Card icon={NotebookPen} title={t('chat.note.title', { site: note.site })}>
    <textarea aria-label={t('knowledge.notes.text')} bind:value={text}></textarea>
    {#snippet actions()}
      <Button variant="primary" disabled={!text.trim()} onclick={() => answer(text)}>{t('chat.note.save')}</Button>
      <Button onclick={() => answer()}>{t('chat.note.dismiss')}</Button>
    {/snippet}
  </Card>
{:else if note.status === 'saved'}
  <Notice tone="success">{t('chat.note.saved', { site: note.site })}</Notice>
{/if}

<style>
  textarea {
    field-sizing: content;
  }
</style>
