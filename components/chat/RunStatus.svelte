<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import type { Run } from '../../lib/store/tables/chats.ts';
  import ProblemText from '../models/ProblemText.svelte';
  import { formatCount, formatDuration } from '../ui/format.ts';
  import Notice from '../ui/Notice.svelte';

  let { run, needsUser }: { run: Run; needsUser: boolean } = $props();
  let now = $state(Date.now());
  const isRunning = $derived(run.status === 'running');
  const isActive = $derived(run.status !== 'idle');
  const isWaiting = $derived(needsUser || run.status === 'waiting');
  const { input, output, cached } = $derived(run.tokens);

  $effect(() => {
    if (!isRunning) return;
    now = Date.now();
    const timer = setInterval(() => (now = Date.now()), 500);
    return () => clearInterval(timer);
  });

  const figures = $derived([
    formatDuration((isRunning ? now : (run.endedAt ?? run.startedAt)) - run.startedAt),
    run.steps > 0 && t('steps.count', run.steps),
    input + output > 0 && t('chat.tokens', { count: formatCount(input + output) }),
  ]);
</script>

{#if isActive && run.retry}
  <Notice tone="warning">
    <ProblemText problem={run.retry.problem} />
    <p aria-live="off">{t('chat.retrying', { time: formatDuration(run.retry.at - now) })}</p>
  </Notice>
{/if}
<div class="status row small">
  <span class="state row grow" role="status">
    {#if isActive}
      <span class={['dot', { isWaiting }]}></span>{isWaiting ? t('chat.waiting') : t('chat.working')}
    {/if}
  </span>
  <span class="figures muted" title={t('chat.tokenDetail', { input, cached, output })}>
    {figures.filter(Boolean).join(' · ')}
  </span>
</div>

<style>
  .status {
    min-height: 24px;
    padding-inline: 6px;
    white-space: nowrap;
  }
  .state {
    gap: 6px;
    font-weight: 500;
  }
  .figures {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    margin-inline: 4px;
    border-radius: 50%;
    background: var(--accent);
    animation: pulse 0.8s ease-in-out infinite alternate;
  }
  .isWaiting {
    background: var(--warning);
    animation: none;
  }
  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
</style>
