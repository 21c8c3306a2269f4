<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../../lib/i18n.ts';
  import { typedUrl } from '../../lib/policy/address.ts';
  import { placeholderFor } from '../../lib/policy/mask.ts';
  import { db } from '../../lib/store/db.ts';
  import { listSecrets, saveSecret, SECRET_NAME, SHORTEST_SECRET } from '../../lib/store/secrets.ts';
  import Button from '../ui/Button.svelte';
  import ConfirmDelete from '../ui/ConfirmDelete.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import Removables from './Removables.svelte';

  const secrets = live(listSecrets);
  let form = $state<{ name: string; address: string; value: string; error?: string }>();
  let deleting = $state<string>();

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (!form) return;
    const [name, origin] = [form.name.trim(), typedUrl(form.address)?.origin];
    if (!SECRET_NAME.test(name)) form.error = t('safety.secrets.badName');
    else if (secrets.current?.some((other) => other.name === name)) form.error = t('safety.secrets.exists', { name });
    else if (!origin) form.error = t('safety.badSite', { text: form.address });
    else if (form.value.length < SHORTEST_SECRET) form.error = t('safety.secrets.tooShort', { count: SHORTEST_SECRET });
    else {
      await saveSecret({ name, origin, value: form.value });
      form = undefined;
    }
  }
</script>

<Section title={t('safety.secrets.title')} description={t('safety.secrets.about')}>
  {#snippet actions()}
    <Button icon={Plus} onclick={() => (form = { name: '', address: '', value: '' })}>{t('safety.secrets.add')}</Button>
  {/snippet}
  <Removables
    items={secrets.current?.map(({ name, origin }) => ({ name, detail: `${placeholderFor(name)} · ${origin}` }))}
    onremove={(name) => (deleting = name)}
  />
</Section>

{#if form}
  <Dialog title={t('safety.secrets.add')} onclose={() => (form = undefined)}>
    <form class="stack" onsubmit={save}>
      <Field label={t('safety.secrets.name')}>
        <input required spellcheck="false" placeholder="shop-password" bind:value={form.name} />
      </Field>
      <Field label={t('safety.secrets.address')} hint={t('safety.secrets.addressHint')}>
        <input required spellcheck="false" placeholder="https://login.example.com" bind:value={form.address} />
      </Field>
      <Field label={t('safety.secrets.value')}>
        <input required type="password" autocomplete="off" bind:value={form.value} />
      </Field>
      {#if form.error}<Notice tone="danger">{form.error}</Notice>{/if}
      <div><Button type="submit" variant="primary">{t('ui.save')}</Button></div>
    </form>
  </Dialog>
{/if}

{#if deleting}
  {const name = $derived(deleting)}
  <ConfirmDelete {name} ondelete={() => db.secrets.delete(name)} onclose={() => (deleting = undefined)} />
{/if}
