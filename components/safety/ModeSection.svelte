<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { approvalMode, MODES } from '../../lib/store/safety.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Section from '../ui/Section.svelte';

  const current = live(approvalMode.get);
</script>

<Section title={t('safety.mode.title')} description={t('safety.mode.about')}>
  {#each MODES as mode (mode)}
    <Checkbox
      type="radio"
      name="mode"
      label={t(`safety.mode.${mode}`)}
      hint={t(`safety.mode.${mode}About`)}
      checked={current.current === mode}
      onchange={() => approvalMode.set(mode)}
    />
  {/each}
</Section>
