<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import { PRESETS } from '../../lib/models/presets.ts';
  import { keyFor, saveKey, type ModelChoice } from '../../lib/models/settings.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import { formatBrief } from '../ui/format.ts';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import ModelField from './ModelField.svelte';
  import ProblemText from './ProblemText.svelte';
  import ProviderPicker from './ProviderPicker.svelte';
  import { ModelSetup } from './setup.svelte.ts';

  let { saved, onsave }: { saved: ModelChoice | null; onsave(choice: ModelChoice): Promise<void> } = $props();
  const setup = untrack(() => new ModelSetup(saved, onsave));
  const baseUrl = $derived(setup.choice?.baseUrl ?? '');
  const savedKey = live(
    () => keyFor(baseUrl),
    () => baseUrl,
  );

  const endpointEvents = {
    oninput(event: Event) {
      setup.endpointChanged();
      if ((event as InputEvent).inputType === 'insertFromPaste') setTimeout(() => setup.list());
    },
    onchange: () => setup.list(),
  };
  const reveal = (element: HTMLElement) => element.scrollIntoView({ block: 'nearest' });
</script>

{#snippet address(choice: ModelChoice)}
  <Field label={t('models.baseUrl')} hint={choice.preset === 'custom' ? t('models.baseUrlHint') : undefined}>
    <input
      bind:value={choice.baseUrl}
      inputmode="url"
      spellcheck="false"
      placeholder="https://…/v1"
      {...endpointEvents}
    />
  </Field>
{/snippet}

{#snippet guessed(choice: ModelChoice, name: 'seesImages' | 'compact')}
  <Field label={t(`models.${name}`)}>
    <select bind:value={() => choice[name] ?? 'auto', (value) => (choice[name] = value === 'auto' ? undefined : value)}>
      <option value="auto">{t('models.automatic')}</option>
      <option value={true}>{t('models.on')}</option>
      <option value={false}>{t('models.off')}</option>
    </select>
  </Field>
{/snippet}

<form class="stack" onsubmit={(event) => (event.preventDefault(), setup.test())}>
  <ProviderPicker value={setup.choice?.preset} onpick={(preset) => setup.pick(preset)} />
  {#if setup.choice}
    {const choice = $derived(setup.choice)}
    {const { keyUrl, local } = $derived(PRESETS[choice.preset])}
    {const { problem, savedAfterMs, canInsist } = $derived(setup.outcome)}
    {#if choice.preset === 'custom'}{@render address(choice)}{/if}
    {#if !local}
      <div class="key">
        <Field label={keyUrl ? t('models.key') : t('models.optionalKey')}>
          <input
            type="password"
            autocomplete="off"
            placeholder={savedKey.current ? t('models.keySaved') : ''}
            required={Boolean(keyUrl) && !savedKey.current}
            bind:value={setup.key}
            {...endpointEvents}
          />
        </Field>
        {#if savedKey.current}
          <button type="button" class="aside small" onclick={() => saveKey(baseUrl, '')}>
            {t('models.forgetKey')}
          </button>
        {:else if keyUrl}
          <a class="aside small" href={keyUrl} target="_blank" rel="noreferrer">{t('models.getKey')}</a>
        {/if}
      </div>
    {/if}
    {#key choice}<ModelField bind:value={setup.choice.model} models={setup.models} isListing={setup.isListing} />{/key}
    <details>
      <summary class="muted small">{t('models.advanced')}</summary>
      <div class="stack">
        {#if PRESETS[choice.preset].baseUrl}{@render address(choice)}{/if}
        <div class="row wrap">{@render guessed(choice, 'seesImages')}{@render guessed(choice, 'compact')}</div>
        <Field label={t('models.context')}>
          <input type="number" min="2000" placeholder={t('models.automatic')} bind:value={setup.choice.contextTokens} />
        </Field>
      </div>
    </details>
    {#if problem}
      <div {@attach reveal}><Notice tone="danger"><ProblemText {problem} /></Notice></div>
    {:else if savedAfterMs !== undefined}
      <Notice tone="success">
        {savedAfterMs ? t('models.works', { time: formatBrief(savedAfterMs) }) : t('models.savedUntested')}
      </Notice>
    {/if}
    <div class="row">
      <Button type="submit" variant="primary" busy={setup.isTesting}>{t('models.test')}</Button>
      {#if canInsist}<Button variant="ghost" onclick={() => setup.save(choice)}>{t('models.saveAnyway')}</Button>{/if}
    </div>
  {/if}
</form>

<style>
  .key {
    position: relative;
  }
  .aside {
    position: absolute;
    top: -2px;
    right: 0;
    color: var(--accent);
    line-height: 24px;
    text-decoration: underline;
  }
  summary {
    width: fit-content;
    line-height: 24px;
  }
  details {
    margin-block: -4px;
  }
  details > div {
    padding-block: 6px;
  }
</style>
