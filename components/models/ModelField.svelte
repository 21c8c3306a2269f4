<!-- @component A model from the provider's list, or any name where there is no list or it lacks the model. -->
<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import Field from '../ui/Field.svelte';

  let { value = $bindable(), models, isListing }: { value: string; models: string[]; isListing: boolean } = $props();
  let wantsOther = $state(false);
  const options = $derived(models.includes(value) || !value ? models : [value, ...models]);

  function choose(model: string) {
    wantsOther = !model;
    value = model;
  }
</script>

<Field label={t('models.model')}>
  {#if models.length && !wantsOther}
    <select bind:value={() => value, choose}>
      {#each new Set(options) as model (model)}<option>{model}</option>{/each}
      <option value="">{t('models.otherModel')}</option>
    </select>
  {:else}
    <input
      bind:value
      spellcheck="false"
      placeholder={isListing ? t('models.listing') : t('models.modelName')}
      {@attach (input) => void (wantsOther && input.focus())}
    />
  {/if}
</Field>
