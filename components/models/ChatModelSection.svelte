<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { chatModel, type ModelChoice } from '../../lib/models/settings.ts';
  import Badge from '../ui/Badge.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Section from '../ui/Section.svelte';
  import LocalModels from './LocalModels.svelte';
  import ModelForm from './ModelForm.svelte';

  const saved = live(chatModel.get);
  let local = $state.raw<ModelChoice>();

  async function useLocal(choice: ModelChoice) {
    await chatModel.set(choice);
    local = choice;
  }
</script>

<Section title={t('models.chat.title')} description={t('models.chat.text')}>
  {#snippet actions()}
    {#if saved.current}<Badge tone="success">{saved.current.model}</Badge>{/if}
  {/snippet}
  {#if saved.current !== undefined}
    {#key local}<ModelForm saved={local ?? saved.current} onsave={chatModel.set} />{/key}
    <LocalModels onsave={useLocal} />
  {/if}
</Section>
