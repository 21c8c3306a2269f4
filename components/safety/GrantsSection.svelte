<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { rememberedGrants } from '../../lib/store/safety.ts';
  import { live } from '../ui/live.svelte.ts';
  import Section from '../ui/Section.svelte';
  import Removables from './Removables.svelte';

  const grants = live(async () => Object.entries(await rememberedGrants.get()).sort());
  const revoke = (site: string) =>
    rememberedGrants.set(Object.fromEntries(grants.current?.filter(([other]) => other !== site) ?? []));
</script>

<Section title={t('safety.grants.title')} description={t('safety.grants.about')}>
  <Removables
    items={grants.current?.map(([name, access]) => ({ name, detail: t(`safety.grants.${access}`) }))}
    empty={t('safety.none')}
    onremove={revoke}
  />
</Section>
