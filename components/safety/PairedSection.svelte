<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { pairedAgents } from '../../lib/store/safety.ts';
  import { live } from '../ui/live.svelte.ts';
  import Section from '../ui/Section.svelte';
  import Removables from './Removables.svelte';

  const paired = live(pairedAgents.get);
  const unpair = (name: string) => pairedAgents.set(paired.current?.filter((other) => other !== name) ?? []);
</script>

<Section title={t('safety.paired.title')} description={t('safety.paired.about')}>
  <Removables items={paired.current?.map((name) => ({ name }))} empty={t('safety.none')} onremove={unpair} />
</Section>
