<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { blockEntry } from '../../lib/policy/address.ts';
  import { blockedSites } from '../../lib/store/safety.ts';
  import Button from '../ui/Button.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import Removables from './Removables.svelte';

  const saved = live(blockedSites.get);
  const blocked = $derived(saved.current ?? []);
  let typed = $state('');
  let mistake = $state<string>();

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const texts = typed.split(/[\s,;，；、]+/).filter(Boolean);
    // A lone word could be a host on the local network, but among others it is more likely a slip.
    mistake = texts.find((text) => !blockEntry(text) || (texts.length > 1 && !/[.:]/.test(text)));
    if (mistake !== undefined) return;
    await blockedSites.set([...new Set([...blocked, ...texts.flatMap((text) => blockEntry(text) ?? [])])].sort());
    typed = '';
  }
</script>

<Section title={t('safety.blocked.title')} description={t('safety.blocked.about')}>
  <form class="row" onsubmit={add}>
    <input
      class="grow"
      required
      spellcheck="false"
      aria-label={t('safety.blocked.site')}
      placeholder="bank.example.com"
      bind:value={typed}
    />
    <Button type="submit">{t('safety.blocked.add')}</Button>
  </form>
  {#if mistake}<Notice tone="danger">{t('safety.badSite', { text: mistake })}</Notice>{/if}
  <Removables
    items={blocked.map((name) => ({ name }))}
    onremove={(name) => blockedSites.set(blocked.filter((other) => other !== name))}
  />
</Section>
