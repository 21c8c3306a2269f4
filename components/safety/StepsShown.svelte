<script lang="ts">
  import type { StepSummary } from '../../lib/store/tables/safety.ts';
  import { describeStep } from '../chat/describe-step.ts';
  import Quoted from './Quoted.svelte';

  let { steps, target }: { steps: StepSummary[]; target?: string } = $props();

  /** What the step's line leaves out or cuts short, and the user must see. */
  function inFull({ tool, input }: StepSummary): string {
    const whole = tool.includes('__') ? input : (input.script ?? input.url ?? input.fields);
    return typeof whole === 'string' ? whole : (JSON.stringify(whole) ?? '');
  }
</script>

<ol class={{ single: steps.length === 1 }}>
  {#each steps as step, index (index)}
    {const words = $derived(describeStep({ ...step, details: { target } }))}
    <li>
      {[words.verb, words.subject || step.input.ref, words.value].filter(Boolean).join(' · ')}
      {#if inFull(step)}<Quoted text={inFull(step)} />{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding-inline-start: 22px;
    list-style: decimal;
  }
  .single {
    padding: 0;
    list-style: none;
  }
</style>
