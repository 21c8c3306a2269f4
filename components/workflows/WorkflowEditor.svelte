<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import type { WorkflowStep } from '../../lib/protocol/workflow.ts';
  import type { Workflow } from '../../lib/store/tables/workflows.ts';
  import { parseJson, saveWorkflow } from '../../lib/workflows/library.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import InputField from './InputField.svelte';
  import { toName } from './jobs.ts';
  import StepLine from './StepLine.svelte';

  let { workflow, onclose }: { workflow: Workflow; onclose(): void } = $props();
  const original = untrack(() => workflow);
  const draft = $state({
    name: original.name,
    description: original.description,
    inputs: structuredClone(original.inputs),
  });
  /** A step that has been opened is edited as JSON. */
  const rows = $state<{ step: WorkflowStep; json?: string }[]>(original.steps.map((step) => ({ step })));
  const attempt = new Attempt();

  const toJson = (step: WorkflowStep) => JSON.stringify(step, undefined, 2);
  const move = (from: number, to: number) => rows.splice(to, 0, ...rows.splice(from, 1));

  function addStep() {
    const step = { action: 'click', name: '' };
    rows.push({ step, json: toJson(step) });
  }

  async function save() {
    const steps = rows.map(({ step, json }) => parseJson(json ?? toJson(step)));
    // An input whose default is cleared must be given at each run.
    const inputs = draft.inputs.map((input) => ({ ...input, default: input.default || undefined }));
    await saveWorkflow({ name: toName(draft.name), description: draft.description, inputs, steps }, original.name);
    onclose();
  }
</script>

<Dialog wide title={t('ui.editNamed', { name: original.name })} {onclose}>
  <form class="stack" onsubmit={attempt.submit(save)}>
    <Field label={t('workflows.name')}><input required spellcheck="false" bind:value={draft.name} /></Field>
    <Field label={t('workflows.editor.description')}><input bind:value={draft.description} /></Field>
    {#if draft.inputs.length > 0}<h3>{t('workflows.editor.defaults')}</h3>{/if}
    {#each draft.inputs as input (input.name)}<InputField name={input.name} bind:value={input.default} />{/each}
    <h3>{t('steps.title')}</h3>
    <ol class="list">
      {#each rows as row, at (row)}
        {const name = $derived(t('workflows.editor.step', { number: at + 1 }))}
        <li>
          <div class="row">
            <span class="muted">{at + 1}</span>
            <StepLine step={$state.snapshot(row.step) as WorkflowStep} />
            <IconButton
              small
              icon={ArrowUp}
              label={t('workflows.editor.up', { name })}
              disabled={at === 0}
              onclick={() => move(at, at - 1)}
            />
            <IconButton
              small
              icon={ArrowDown}
              label={t('workflows.editor.down', { name })}
              disabled={at === rows.length - 1}
              onclick={() => move(at, at + 1)}
            />
            <IconButton
              small
              icon={Pencil}
              label={t('ui.editNamed', { name })}
              onclick={() => (row.json ??= toJson(row.step))}
            />
            <IconButton small icon={Trash} label={t('ui.removeNamed', { name })} onclick={() => rows.splice(at, 1)} />
          </div>
          {#if row.json !== undefined}<textarea aria-label={name} spellcheck="false" bind:value={row.json}
            ></textarea>{/if}
        </li>
      {/each}
    </ol>
    {#if attempt.error}<Notice tone="danger">{attempt.error}</Notice>{/if}
    <div class="row">
      <Button type="submit" variant="primary">{t('ui.save')}</Button>
      <Button icon={Plus} onclick={addStep}>{t('workflows.editor.add')}</Button>
    </div>
  </form>
</Dialog>

<style>
  li {
    padding-block: 3px;
  }
  textarea {
    field-sizing: content;
    width: 100%;
    font: 12.5px/1.4 monospace;
  }
</style>
