<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import type { Chat } from '../../lib/store/tables/chats.ts';
  import { panel } from '../panel/state.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import ConfirmDelete from '../ui/ConfirmDelete.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download.ts';
  import Menu from '../ui/Menu.svelte';
  import { exportChat } from './export-chat.ts';

  let { chat, excerpt }: { chat: Chat; excerpt?: string } = $props();
  let newTitle = $state<string>();
  let isDeleting = $state(false);

  const items = [
    { label: t('history.rename'), icon: Pencil, run: () => (newTitle = chat.title) },
    { label: t('history.export'), icon: Download, run: async () => download(await exportChat(chat)) },
    { label: t('ui.delete'), icon: Trash, danger: true, run: () => (isDeleting = true) },
  ];

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    await db.chats.update(chat.id, { title: newTitle?.trim() || chat.title });
    newTitle = undefined;
  }

  async function remove() {
    const { id } = chat;
    await askWorker('deleteChat', id);
    panel.forget(id);
  }
</script>

<li class="row">
  <button class="open grow" aria-current={chat.id === panel.chatId} onclick={() => panel.open(chat.id)}>
    <span class="truncate">{chat.title}</span>
    {#if excerpt}<span class="muted small truncate">{excerpt}</span>{/if}
  </button>
  {#if chat.source === 'schedule'}<Badge>{t('panel.source.schedule')}</Badge>{/if}
  <Menu label={t('history.actions', { title: chat.title })} {items} />
</li>

{#if newTitle !== undefined}
  <Dialog title={t('history.rename')} onclose={() => (newTitle = undefined)}>
    <form class="row" onsubmit={rename}>
      <input
        aria-label={t('history.name')}
        maxlength="200"
        bind:value={newTitle}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button type="submit" variant="primary">{t('ui.save')}</Button>
    </form>
  </Dialog>
{/if}
{#if isDeleting}<ConfirmDelete name={chat.title} ondelete={remove} onclose={() => (isDeleting = false)} />{/if}

<style>
  li {
    gap: 2px;
    padding-right: 2px;
    border-radius: var(--radius);
  }
  li:hover,
  li:has([aria-current='true']) {
    background: var(--sunken);
  }
  .open {
    display: grid;
    padding: 8px;
    border-radius: inherit;
  }
</style>
