<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import History from '@lucide/svelte/icons/history';
  import Settings from '@lucide/svelte/icons/settings';
  import SquarePen from '@lucide/svelte/icons/square-pen';
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { live } from '../ui/live.svelte.ts';
  import { openOptions } from '../ui/tabs.svelte.ts';
  import { panel } from './state.svelte.ts';
  import ToolsMenu from './ToolsMenu.svelte';

  const chat = live(
    () => db.chats.get(panel.chatId),
    () => panel.chatId,
  );
  const title = $derived(panel.view === 'chat' ? (chat.current?.title ?? t('panel.newChat')) : t('history.title'));
</script>

<header class="row">
  {#if panel.view !== 'chat'}
    <IconButton icon={ArrowLeft} label={t('panel.back')} onclick={() => (panel.view = 'chat')} />
  {/if}
  <h1 class="grow truncate" {title}>{title}</h1>
  <IconButton icon={SquarePen} label={t('panel.newChat')} onclick={() => panel.openNew()} />
  {#if panel.view === 'chat'}
    <IconButton icon={History} label={t('history.title')} onclick={() => (panel.view = 'history')} />
  {/if}
  <ToolsMenu />
  <IconButton icon={Settings} label={t('options.title')} onclick={() => openOptions('models')} />
</header>

<style>
  header {
    gap: 0;
    padding: 5px 6px;
    border-bottom: 1px solid var(--border);
  }
  h1 {
    padding-inline: 8px;
  }
</style>
