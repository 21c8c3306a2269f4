<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { budgets } from '../../lib/models/settings.ts';
  import Field from '../ui/Field.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Section from '../ui/Section.svelte';

  const LIMITS = [
    { name: 'steps', min: 1, max: 1000 },
    { name: 'tokens', min: 1000, max: 100_000_000 },
  ] as const;

  const saved = live(budgets.get);

  async function save(name: string, input: HTMLInputElement) {
    const value = input.valueAsNumber;
    if (input.reportValidity()) await budgets.set({ ...(await budgets.get()), [name]: value });
  }
</script>

<Section title={t('models.budget.title')} description={t('models.budget.text')}>
  <div class="row wrap">
    {#each LIMITS as { name, min, max } (name)}
      <Field label={t(`models.budget.${name}`)}>
        <input
          type="number"
          required
          {min}
          {max}
          value={saved.current?.[name]}
          onchange={({ currentTarget }) => save(name, currentTarget)}
        />
      </Field>
    {/each}
  </div>
</Section>
