<!-- @component What a conversation waits to be allowed. While this is shown, its prompts open no window. -->
<script lang="ts">
  import { promptViewLock } from '../../lib/store/safety.ts';
  import { live } from '../ui/live.svelte.ts';
  import PromptCard from './PromptCard.svelte';
  import { openPrompts } from './prompts.ts';

  let { conversationId, waiting = $bindable() }: { conversationId: string; waiting?: boolean } = $props();
  const prompts = live(
    () => openPrompts(conversationId),
    () => conversationId,
  );

  $effect(() => void (waiting = Boolean(prompts.current?.length)));
  $effect(() => {
    const { promise: gone, resolve } = Promise.withResolvers<void>();
    void navigator.locks.request(promptViewLock(conversationId), { mode: 'shared' }, () => gone);
    return resolve;
  });
</script>

{#each prompts.current ?? [] as prompt (prompt.id)}<PromptCard {prompt} />{/each}
