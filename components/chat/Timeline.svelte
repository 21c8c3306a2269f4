<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import type { Entry, Run } from '../../lib/store/tables/chats.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toBlocks } from './blocks.ts';
  import MadeFile from './MadeFile.svelte';
  import Markdown from './Markdown.svelte';
  import NoteProposal from './NoteProposal.svelte';
  import Outcome from './Outcome.svelte';
  import Plan from './Plan.svelte';
  import Question from './Question.svelte';
  import StepList from './StepList.svelte';
  import UserBubble from './UserBubble.svelte';

  let { entries, run }: { entries: Entry[]; run?: Run } = $props();
  const blocks = $derived(toBlocks(entries));
  const isIdle = $derived(!run || run.status === 'idle');

  /** Text that ends the agent's turn, as opposed to a remark between steps. */
  function isAnswer(index: number) {
    const next = blocks[index + 1];
    return next ? ['user', 'ending', 'note'].includes(next.kind) : isIdle;
  }
</script>

{#each blocks as block, index (block.seq)}
  {#if block.kind === 'user'}
    <UserBubble message={block} isQueued={run?.status === 'running' && block.queued && block.at > run.startedAt} />
  {:else if block.kind === 'text'}
    <div aria-busy={block.streaming}>
      <Markdown text={block.text} />
      {#if isAnswer(index)}<div class="actions"><CopyButton text={block.text} /></div>{/if}
    </div>
  {:else if block.kind === 'steps'}
    <StepList steps={block.steps} />
  {:else if block.kind === 'plan'}
    <Plan steps={block.steps} />
  {:else if block.kind === 'question'}
    {#if block.answer === undefined && run?.status === 'waiting'}
      <Question question={block} tabId={run.tabId} />
    {:else}
      <Markdown text={block.text} />
    {/if}
  {:else if block.kind === 'file'}
    <MadeFile file={block.file} />
  {:else if block.kind === 'note'}
    <NoteProposal note={block} />
  {:else if block.kind === 'server_down'}
    <Notice tone="warning">
      {t('chat.serverDown', { name: block.name })}
      <p class="muted small">{block.detail}</p>
    </Notice>
  {:else}
    <Outcome entry={block} canGoOn={isIdle && index === blocks.length - 1} />
  {/if}
{/each}

<style>
  .actions {
    display: flex;
    margin: 2px 0 -6px -6px;
  }
</style>
