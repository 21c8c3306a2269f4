<script lang="ts">
  import type { WorkflowStep } from '../../lib/protocol/workflow.ts';
  import { asCall, toolOf } from '../../lib/workflows/steps.ts';
  import { describeStep } from '../chat/describe-step.ts';

  let { step }: { step: WorkflowStep } = $props();
  const { verb, subject, value } = $derived.by(() => {
    const { action, fields, ...input } = asCall(step);
    const [only, other] = Array.isArray(fields) ? fields : [];
    const shown =
      only && !other && !input.submit
        ? { action: 'fill', input: { ...only, text: String(only.value), value: undefined } }
        : { action, input: { ...input, fields } };
    return describeStep({ tool: toolOf(step), ...shown });
  });
</script>

<span class="grow truncate">{verb} <strong>{subject}</strong> <span class="muted">{value}</span></span>

<style>
  strong {
    font-weight: 500;
  }
</style>
