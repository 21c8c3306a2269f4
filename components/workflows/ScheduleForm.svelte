<script lang="ts">
  import { untrack } from 'svelte';
  import { askWorkflows } from '../../lib/bridge/workflows/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import { siteAt, typedUrl } from '../../lib/policy/address.ts';
  import { sitesIn } from '../../lib/policy/mentions.ts';
  import { db } from '../../lib/store/db.ts';
  import type { Schedule, Workflow } from '../../lib/store/tables/workflows.ts';
  import { nextTime } from '../../lib/workflows/timetable.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import InputField from './InputField.svelte';
  import { DAYS, toCron, toTiming, type Timing } from './timing.ts';

  const REPEATS = ['hourly', ...Object.keys(DAYS), 'custom'] as Timing['repeat'][];

  let { schedule, workflows, onclose }: { schedule?: Schedule; workflows: Workflow[]; onclose(): void } = $props();
  const old = untrack(() => schedule);
  const attempt = new Attempt();
  const timing = $state(toTiming(old?.cron));
  let name = $state(old ? (old.workflow ?? '') : (untrack(() => workflows[0]?.name) ?? ''));
  let prompt = $state(old?.prompt ?? '');
  let destroys = $state(old?.destroys ?? false);
  let typedSites = $state(old?.sites.join(', '));
  const values = $state({ ...old?.inputs });

  const workflow = $derived(workflows.find((one) => one.name === name));
  const visited = $derived(
    workflow?.steps.flatMap(({ action, url }) => (action === 'navigate' && siteOf(String(url))) || []),
  );
  const sitesText = $derived(typedSites ?? [...new Set(visited ?? sitesIn(prompt))].join(', '));

  function siteOf(typed: string): string | undefined {
    return siteAt(typedUrl(typed)?.href ?? '');
  }

  async function save() {
    const sites = sitesText
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((typed) => {
        const site = siteOf(typed);
        if (!site) throw new Error(t('workflows.schedules.badSite', { site: typed }));
        return site;
      });
    if (workflow?.inputs.some(({ file }) => file)) throw new Error(t('workflows.schedules.needsFile'));
    const cron = toCron(timing);
    const nextAt = nextTime(cron, Date.now());
    if (nextAt === undefined) throw new Error(t('workflows.schedules.never'));
    const inputs = Object.fromEntries(
      workflow?.inputs.map((input) => [input.name, values[input.name] ?? input.default ?? '']) ?? [],
    );
    const work = workflow
      ? { title: name, workflow: name, inputs }
      : { title: prompt.trim().slice(0, 60).toWellFormed(), prompt };
    const isPaused = old && old.nextAt === undefined;
    await db.schedules.put({
      id: old?.id ?? crypto.randomUUID(),
      ...work,
      cron,
      sites,
      destroys,
      nextAt: isPaused ? undefined : nextAt,
    });
    await askWorkflows('setAlarm', undefined);
    onclose();
  }
</script>

<Dialog title={old ? t('ui.editNamed', { name: old.title }) : t('workflows.schedules.add')} {onclose}>
  <form class="stack" onsubmit={attempt.submit(save)}>
    <Field label={t('workflows.schedules.what')}>
      <select bind:value={name}>
        {#each workflows as one (one.name)}<option value={one.name}>/{one.name}</option>{/each}
        <option value="">{t('workflows.schedules.aPrompt')}</option>
      </select>
    </Field>
    {#each workflow?.inputs ?? [] as input (input.name)}
      <InputField
        name={input.name}
        required={input.default === undefined}
        bind:value={() => values[input.name] ?? input.default, (value) => (values[input.name] = value ?? '')}
      />
    {/each}
    {#if !workflow}
      <Field label={t('workflows.schedules.prompt')}><textarea required rows="4" bind:value={prompt}></textarea></Field>
    {/if}
    <Field label={t('workflows.schedules.when')}>
      <select bind:value={timing.repeat}>
        {#each REPEATS as repeat (repeat)}<option value={repeat}>{t(`workflows.repeat.${repeat}`)}</option>{/each}
      </select>
    </Field>
    {#if timing.repeat === 'custom'}
      <Field label={t('workflows.schedules.cron')} hint={t('workflows.schedules.cronHint')}>
        <input required spellcheck="false" bind:value={timing.cron} />
      </Field>
    {:else if timing.repeat !== 'hourly'}
      <Field label={t('workflows.schedules.time')}><input type="time" required bind:value={timing.time} /></Field>
    {/if}
    <Field label={t('workflows.schedules.sites')} hint={t('workflows.schedules.sitesHint')}>
      <input required spellcheck="false" bind:value={() => sitesText, (text) => (typedSites = text)} />
    </Field>
    <Checkbox label={t('workflows.schedules.destroys')} bind:checked={destroys} />
    {#if attempt.error}<Notice tone="danger">{attempt.error}</Notice>{/if}
    <div><Button type="submit" variant="primary">{t('ui.save')}</Button></div>
  </form>
</Dialog>
