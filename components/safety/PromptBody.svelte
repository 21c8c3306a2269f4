<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import type { Answer, Prompt } from '../../lib/store/tables/safety.ts';
  import Badge from '../ui/Badge.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import { shortUrl } from '../ui/format.ts';
  import { partyName, partyNames } from './party.ts';
  import Quoted from './Quoted.svelte';
  import StepsShown from './StepsShown.svelte';

  let { prompt, options = $bindable() }: { prompt: Prompt; options: Omit<Answer, 'allow'> } = $props();
  const { question, run } = $derived(prompt);

  function keep(party: string, isKept: boolean) {
    const others = options.without?.filter((other) => other !== party) ?? [];
    options.without = isKept ? others : [...others, party];
  }
</script>

{#if question.kind === 'notice'}
  <ul>
    <li>{t('safety.notice.abuse')}</li>
    <li>{t('safety.notice.mislead')}</li>
    <li>{t('safety.notice.provider')}</li>
  </ul>
{:else if question.kind === 'pair'}
  <p>{t('safety.pair.about')}</p>
{:else if question.kind === 'consent'}
  <p>{t('safety.consent.about')}</p>
  {#if question.parties.length > 1}
    <div class="stack tight">
      {#each question.parties as party (party)}
        <Checkbox
          label={partyName(party)}
          checked
          onchange={({ currentTarget }) => keep(party, currentTarget.checked)}
        />
      {/each}
    </div>
  {/if}
  <div class="stack tight extras muted">
    <Checkbox label={t('safety.consent.scripts')} bind:checked={options.scripts} />
    <Checkbox label={t('safety.consent.always')} bind:checked={options.always} />
  </div>
{:else if question.kind === 'visit'}
  <p>{t('safety.visit.about')}</p>
  <Checkbox label={t('safety.visit.always')} bind:checked={options.always} />
{:else if question.kind === 'send'}
  <p>{t('safety.send.about', { sources: partyNames(question.sources) })}</p>
  {#if question.preview}<Quoted text={question.preview} />{/if}
{:else if question.kind === 'script'}
  <p>{t('safety.script.about')}</p>
  <Quoted text={question.code} />
{:else if question.kind === 'secret'}
  <p>{t('safety.secret.about', { name: question.name, field: question.field })}</p>
{:else if question.kind === 'action'}
  {#if !run}<StepsShown steps={[question.step]} target={question.target} />{/if}
{:else if 'tabs' in question}
  <ul>
    {#each question.tabs as { title, url, unsaved }, index (index)}
      <li>
        {title}
        <span class="muted small">{shortUrl(url)}</span>
        {#if unsaved}<Badge tone="warning">{t('safety.unsaved')}</Badge>{/if}
      </li>
    {/each}
  </ul>
{:else}
  {#if question.what}<p><strong><q>{question.what}</q></strong></p>{/if}
  <p>{t(`safety.${question.kind}.about`)}</p>
{/if}

{#if run}
  <p>
    <strong>{run.name ?? t('safety.run.batch')}</strong>
    {run.rows === undefined ? t('safety.run.once') : t('safety.run.rows', { count: run.rows })}
  </p>
  <StepsShown steps={run.steps} />
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding-inline-start: 18px;
    list-style: disc;
  }
  .tight {
    gap: 4px;
  }
  .extras {
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
</style>
