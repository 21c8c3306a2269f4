<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import type { Workflow } from '../../lib/store/tables/workflows.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import InputField from './InputField.svelte';
  import { runWorkflow } from './jobs.ts';

  let { workflow, first = '', onclose }: { workflow: Workflow; first?: string; onclose(): void } = $props();
  const { name, inputs } = untrack(() => workflow);
  const typed = inputs.filter(({ file }) => !file);
  const values = $state(typed.map((input, at) => (at === 0 && first) || (input.default ?? '')));
  const uploads = $state<Record<string, FileList | undefined>>({});
  const attempt = new Attempt();
  let sheet = $state<FileList>();
  let again = $state(false);
  /** With a sheet, the inputs that are not taken from its columns. */
  const fixed = $state(typed.map(() => false));
  const rows = $derived(sheet?.[0]);

  async function run() {
    const chosen = Object.entries(uploads).map(([input, list]) => ({ input, files: [...(list ?? [])] }));
    const given = Object.fromEntries([
      ...typed.flatMap((input, at) => (!rows || fixed[at] ? [[input.name, values[at]]] : [])),
      ...chosen.map(({ input, files }) => [input, files.map((file) => file.name).join(', ')]),
    ]);
    const files = [rows ?? [], ...chosen.map((one) => one.files)].flat();
    await runWorkflow({ name, inputs: given, rows: rows?.name, resume: again ? false : undefined }, files);
    onclose();
  }
</script>

<Dialog title={name} {onclose}>
  <form class="stack" onsubmit={attempt.submit(run)}>
    {#each typed as input, at (input.name)}
      {#if rows}<Checkbox label={t('workflows.run.fixed', { name: input.name })} bind:checked={fixed[at]} />{/if}
      {#if !rows || fixed[at]}<InputField
          name={input.name}
          required={input.default === undefined}
          bind:value={values[at]}
        />{/if}
    {/each}
    {#each inputs.filter(({ file }) => file) as input (input.name)}
      <Field label={input.name}><input type="file" multiple required bind:files={uploads[input.name]} /></Field>
    {/each}
    {#if typed.length > 0}
      <Field
        label={t('workflows.run.sheet')}
        hint={t('workflows.run.columns', { names: typed.map((input) => input.name).join(', ') })}
      >
        <input type="file" accept=".csv,.tsv,.txt,.xlsx" bind:files={sheet} />
      </Field>
    {/if}
    {#if rows}<Checkbox label={t('workflows.run.again')} bind:checked={again} />{/if}
    {#if attempt.error}<Notice tone="danger">{attempt.error}</Notice>{/if}
    <div><Button type="submit" variant="primary" busy={attempt.busy}>{t('workflows.run.start')}</Button></div>
  </form>
</Dialog>
