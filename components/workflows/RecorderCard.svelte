<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import { askWorkflows } from '../../lib/bridge/workflows/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import type { Recording } from '../../lib/workflows/recording.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import { tray } from './commands.svelte.ts';
  import { toName } from './jobs.ts';
  import StepLine from './StepLine.svelte';

  const STEPS_SHOWN = 4;

  let { recording }: { recording: Recording } = $props();
  const { steps, tabId } = $derived(recording);
  const attempt = new Attempt();
  let typed = $state('');

  async function save() {
    await askWorkflows('endRecording', toName(typed));
    tray.saved = toName(typed);
  }
</script>

<Card
  title={t(tabId === undefined ? 'workflows.recorder.ended' : 'workflows.recorder.title')}
  icon={CircleDot}
  tone="danger"
>
  <p class="muted small">{t('steps.count', steps.length)} · {t('workflows.recorder.about')}</p>
  <ol class="small" aria-live="polite">
    {#each steps.slice(-STEPS_SHOWN) as step, index (index)}<li class="row"><StepLine {step} /></li>{/each}
  </ol>
  <form class="stack" onsubmit={attempt.submit(save)}>
    <Field label={t('workflows.name')}><input required spellcheck="false" bind:value={typed} /></Field>
    {#if attempt.error}<Notice tone="danger">{attempt.error}</Notice>{/if}
    <div class="row">
      <Button type="submit" variant="primary" busy={attempt.busy} disabled={steps.length < 2}>
        {t('workflows.recorder.save')}
      </Button>
      <Button onclick={() => askWorkflows('endRecording', undefined)}>{t('workflows.recorder.discard')}</Button>
    </div>
  </form>
</Card>

<style>
  ol {
    margin: 0;
    padding: 0;
  }
</style>
