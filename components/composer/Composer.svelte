<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import AtSign from '@lucide/svelte/icons/at-sign';
  import Paperclip from '@lucide/svelte/icons/paperclip';
  import Plus from '@lucide/svelte/icons/plus';
  import Square from '@lucide/svelte/icons/square';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import type { Run } from '../../lib/store/tables/chats.ts';
  import MessageParts from '../chat/MessageParts.svelte';
  import ModePicker from '../safety/ModePicker.svelte';
  import Favicon from '../ui/Favicon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { currentWebTab, liveTabs } from '../ui/tabs.svelte.ts';
  import { findCommand, liveCommands } from './commands.ts';
  import type { Draft } from './draft.svelte.ts';
  import MessageBox from './MessageBox.svelte';

  let { draft, run, lastMessage, onsend }: { draft: Draft; run?: Run; lastMessage?: string; onsend(): void } = $props();
  let box: MessageBox;
  let picker: HTMLInputElement;
  let isDragging = $state(false);

  const commands = liveCommands(() => draft.chatId);
  const status = $derived(run?.status ?? 'idle');
  const currentTab = liveTabs(currentWebTab);
  const offeredTab = $derived(
    status === 'idle' && !draft.parts.tab && currentTab.current?.tabId !== run?.tabId ? currentTab.current : undefined,
  );

  // Also after a part is added or removed, since the button that did it is gone.
  $effect(() => {
    void draft.parts;
    box.focus();
  });

  export const focus = () => box.focus();

  function submit() {
    onsend();
    const [command, rest = ''] = findCommand(commands.current, draft.text) ?? [];
    void (command ? draft.run(() => command.run(rest)) : draft.send());
  }

  function stop() {
    if (status !== 'idle') void askWorker('stopChat', draft.chatId);
    box.focus();
  }

  function ondrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDragging = event.type === 'dragover';
    if (event.type === 'drop') draft.attach(event.dataTransfer.files);
  }
</script>

<svelte:window ondragover={ondrag} ondragleave={ondrag} ondrop={ondrag} />

{#if draft.error}<Notice tone="danger">{draft.error}</Notice>{/if}
<div class={['composer', { isDragging }]}>
  <div class="parts row wrap">
    {#if offeredTab}
      <button class="offer row muted small" title={offeredTab.title} onclick={() => draft.add({ tab: offeredTab })}>
        <Plus size={14} />
        <span class="verb">{t('composer.useTab')}</span>
        <Favicon url={offeredTab.url} />
        <span class="truncate">{offeredTab.title}</span>
      </button>
    {/if}
    <MessageParts parts={draft.parts} onchange={(change) => draft.add(change)} />
  </div>
  <MessageBox
    bind:this={box}
    {draft}
    commands={commands.current}
    {lastMessage}
    placeholder={t(`composer.placeholder.${status}`)}
    onsubmit={submit}
    onescape={stop}
  />
  <div class="tools row">
    <IconButton icon={Paperclip} label={t('composer.attach')} onclick={() => picker.click()} />
    <IconButton icon={AtSign} label={t('composer.mention')} onclick={() => box.startMention()} />
    <div class="row grow"><ModePicker /></div>
    {#if status !== 'idle'}
      <span class="stop">
        <IconButton primary icon={Square} label={t('ui.stop')} aria-keyshortcuts="Escape" onclick={stop} />
      </span>
    {/if}
    {#if status === 'idle' || draft.text.trim()}
      <IconButton primary icon={ArrowUp} label={t('composer.send')} disabled={!draft.text.trim()} onclick={submit} />
    {/if}
  </div>
  <input
    bind:this={picker}
    type="file"
    multiple
    hidden
    onchange={() => {
      draft.attach(picker.files ?? []);
      picker.value = '';
    }}
  />
</div>

<style>
  .composer {
    position: relative;
    padding: 6px;
    border: 1px solid var(--border-strong);
    border-radius: 14px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .composer:has(:global(textarea:focus)) {
    border-color: var(--accent);
  }
  .isDragging {
    outline: 2px dashed var(--accent);
    background: var(--accent-soft);
  }
  .parts {
    gap: 4px;
    max-height: 104px;
    overflow-y: auto;
  }
  .parts:has(:global(*)) {
    padding: 3px;
    margin: -1px -1px 0;
  }
  .offer {
    gap: 5px;
    max-width: 100%;
    height: 28px;
    padding-inline: 6px 9px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
  }
  .offer:hover {
    background: var(--hover);
    color: var(--text);
  }
  .verb {
    flex: none;
    margin-right: 2px;
    font-weight: 500;
  }
  .tools {
    gap: 2px;
  }
  .stop {
    --accent: var(--text);
    --on-accent: var(--bg);
    display: flex;
    margin-inline: 2px;
  }
  .stop :global(svg) {
    fill: currentColor;
    scale: 0.75;
  }
</style>
