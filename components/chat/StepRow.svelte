<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import CircleStop from '@lucide/svelte/icons/circle-stop';
  import Image from '@lucide/svelte/icons/image';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import { t } from '../../lib/i18n.ts';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import { describeError, describeStep } from './describe-step.ts';
  import type { StepEntry } from './blocks.ts';
  import { stepIcon } from './step-icon.ts';
  import StepDetail from './StepDetail.svelte';

  const STATUS_ICONS = {
    running: LoaderCircle,
    failed: CircleAlert,
    in_doubt: CircleQuestionMark,
    stopped: CircleStop,
  };

  let { step }: { step: StepEntry } = $props();
  let open = $state(false);
  const { verb, subject, value } = $derived(describeStep(step));
  const Glyph = $derived(step.status === 'ok' ? stepIcon(step) : STATUS_ICONS[step.status]);
</script>

<li class={step.status}>
  <button class="row" aria-expanded={open} onclick={() => (open = !open)}>
    <span class="glyph"><Glyph size={14} class={step.status === 'running' ? 'spin' : ''} /></span>
    <span class={['grow', { truncate: !open }]}>
      {verb}
      <b>{subject}</b>
      {#if value}<q>{value}</q>{/if}
    </span>
    {#if step.hasImage}<Image size={13} />{/if}
    {#if step.status !== 'ok' && step.status !== 'running'}
      <span class="status">{t(`steps.status.${step.status}`)}</span>
    {/if}
  </button>
  {#if step.status === 'running' && step.progress}<div class="under"><ProgressBar progress={step.progress} /></div>{/if}
  {#if step.error && step.status !== 'stopped'}
    <p class={['under muted small', { truncate: !open }]}>{describeError(step.error)}</p>
  {/if}
  {#if open}<div class="under"><StepDetail {step} /></div>{/if}
</li>

<style>
  li {
    --tone: var(--muted);
    position: relative;
  }
  /* The thread from one step's icon to the next. */
  li:not(:last-child)::before {
    content: '';
    position: absolute;
    inset: 24px auto -4px 10.5px;
    border-left: 1px solid var(--border-strong);
    opacity: 0.6;
  }
  .running {
    --tone: var(--accent);
  }
  .failed {
    --tone: var(--danger);
  }
  .in_doubt {
    --tone: var(--warning);
  }
  button {
    width: 100%;
    padding: 4px;
    border-radius: 6px;
    color: var(--muted);
    font-size: 13px;
    line-height: 20px;
  }
  button:hover {
    background: var(--hover);
  }
  .glyph {
    display: flex;
    align-self: start;
    padding-top: 3px;
    color: var(--tone);
  }
  b {
    color: var(--text);
    font-weight: 500;
  }
  .status {
    flex: none;
    color: var(--tone);
    font-size: 12px;
  }
  .under {
    padding: 0 4px 6px 26px;
  }
</style>
