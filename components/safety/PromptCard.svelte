<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldQuestion from '@lucide/svelte/icons/shield-question-mark';
  import { tellGate } from '../../lib/bridge/safety/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import { isSite } from '../../lib/policy/rules.ts';
  import type { Answer, Prompt } from '../../lib/store/tables/safety.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import PromptBody from './PromptBody.svelte';
  import { choicesFor, titleOf } from './wording.ts';

  /** A click or key that was meant for what was here before must not say yes. */
  const ARMED_AFTER_MS = 350;
  const GRAVE = new Set(['send', 'script', 'pay', 'destroy', 'secret', 'close', 'leave']);

  let { prompt }: { prompt: Prompt } = $props();
  let options = $state<Omit<Answer, 'allow'>>({ without: [] });
  let isArmed = $state(false);
  const { question } = $derived(prompt);
  const isGrave = $derived(GRAVE.has(question.kind));
  const isEmpty = $derived(
    question.kind === 'consent' && question.parties.filter(isSite).every((site) => options.without?.includes(site)),
  );

  $effect(() => {
    const timer = setTimeout(() => (isArmed = true), ARMED_AFTER_MS);
    return () => clearTimeout(timer);
  });

  const answer = (answer: Answer) =>
    tellGate('answerPrompt', { id: prompt.id, answer: { ...$state.snapshot(options), ...answer } });
</script>

<div role="alert">
  <Card title={titleOf(prompt)} icon={isGrave ? ShieldAlert : ShieldQuestion} tone={isGrave ? 'warning' : 'accent'}>
    <PromptBody {prompt} bind:options />
    {#snippet actions()}
      {#each choicesFor(prompt) as { label, ...choice }, index (label)}
        <Button
          variant={index === 0 ? 'primary' : 'secondary'}
          disabled={!isArmed || isEmpty}
          onclick={() => answer({ allow: true, ...choice })}
        >
          {label}
        </Button>
      {/each}
      <Button onclick={() => answer({ allow: false })}>{t('safety.decline')}</Button>
    {/snippet}
  </Card>
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
