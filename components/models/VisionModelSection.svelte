<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { visionModel } from '../../lib/models/settings.ts';
  import Badge from '../ui/Badge.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Section from '../ui/Section.svelte';
  import ModelForm from './ModelForm.svelte';

  const saved = live(visionModel.get);
  let isSeparate = $derived(Boolean(saved.current));
</script>

<Section title={t('models.vision.title')} description={t('models.vision.text')}>
  {#snippet actions()}
    {#if saved.current}<Badge tone="success">{saved.current.model}</Badge>{/if}
  {/snippet}
  <Checkbox
    label={t('models.vision.separate')}
    bind:checked={isSeparate}
    onchange={() => isSeparate || visionModel.set(null)}
  />
  {#if isSeparate}<ModelForm saved={saved.current ?? null} onsave={visionModel.set} />{/if}
</Section>
