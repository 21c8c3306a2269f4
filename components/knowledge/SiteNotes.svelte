<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import Button from '../ui/Button.svelte';
  import ConfirmDelete from '../ui/ConfirmDelete.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import { siteOf } from './site-of.ts';

  const LONGEST_NOTE = 2000;

  const notes = live(() => db.siteNotes.toArray());
  let form = $state<{ site: string; text: string; isNew?: boolean; error?: string }>();
  let deleting = $state<string>();

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (!form) return;
    const site = form.isNew ? siteOf(form.site) : form.site;
    if (!site) form.error = t('knowledge.notes.badSite');
    else if (form.isNew && (await db.siteNotes.get(site))) form.error = t('knowledge.notes.exists', { site });
    else if (form.text.length > LONGEST_NOTE) form.error = t('knowledge.notes.tooLong', { limit: LONGEST_NOTE });
    else {
      await db.siteNotes.put({ site, text: form.text.trim(), updatedAt: Date.now() });
      form = undefined;
    }
  }
</script>

<Section title={t('knowledge.notes.title')} description={t('knowledge.notes.about')}>
  {#snippet actions()}
    <Button icon={Plus} onclick={() => (form = { site: '', text: '', isNew: true })}>{t('knowledge.notes.add')}</Button>
  {/snippet}
  {#if notes.current?.length}
    <ul class="list">
      {#each notes.current as { site, text } (site)}
        <li>
          <div class="row">
            <h3 class="grow">{site}</h3>
            <IconButton
              icon={Pencil}
              label={t('ui.editNamed', { name: site })}
              onclick={() => (form = { site, text })}
            />
            <IconButton icon={Trash} label={t('ui.deleteNamed', { name: site })} onclick={() => (deleting = site)} />
          </div>
          <p class="muted">{text}</p>
        </li>
      {/each}
    </ul>
  {/if}
</Section>

{#if form}
  <Dialog title={form.isNew ? t('knowledge.notes.add') : form.site} onclose={() => (form = undefined)}>
    <form class="stack" onsubmit={save}>
      {#if form.isNew}
        <Field label={t('knowledge.notes.site')}>
          <input required spellcheck="false" placeholder="shop.example.com" bind:value={form.site} />
        </Field>
      {/if}
      <Field label={t('knowledge.notes.text')}><textarea required rows="6" bind:value={form.text}></textarea></Field>
      {#if form.error}<Notice tone="danger">{form.error}</Notice>{/if}
      <div><Button type="submit" variant="primary">{t('ui.save')}</Button></div>
    </form>
  </Dialog>
{/if}

{#if deleting}
  {const site = $derived(deleting)}
  <ConfirmDelete name={site} ondelete={() => db.siteNotes.delete(site)} onclose={() => (deleting = undefined)} />
{/if}

<style>
  p {
    white-space: pre-wrap;
  }
</style>
