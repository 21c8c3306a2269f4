<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    /** Bind it, or leave it out and render the dialog inside an `{#if}` that `onclose` ends. */
    open?: boolean;
    onclose?: () => void;
    title: string;
    wide?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  let { open = $bindable(true), onclose, title, wide, children, actions }: Props = $props();
</script>

<Dialog.Root bind:open onOpenChange={(isOpen) => isOpen || onclose?.()}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-overlay" />
    <Dialog.Content class={['dialog stack', { wide }]}>
      <Dialog.Title class="dialog-title">{title}</Dialog.Title>
      {@render children()}
      {#if actions}<div class="row wrap">{@render actions()}</div>{/if}
      <!-- Last, so that the focus starts on the dialog's own first control. -->
      <div class="close">
        <Dialog.Close>
          {#snippet child({ props })}<IconButton {...props} icon={X} label={t('ui.close')} />{/snippet}
        </Dialog.Close>
      </div>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog-overlay) {
    position: fixed;
    z-index: 10;
    inset: 0;
    background: #0007;
  }
  :global(.dialog) {
    position: fixed;
    z-index: 10;
    inset: 0;
    width: min(440px, 100vw - 24px);
    height: fit-content;
    max-height: calc(100vh - 24px);
    margin: auto;
    padding: 16px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow-raised);
  }
  :global(.dialog.wide) {
    width: min(820px, 100vw - 24px);
  }
  :global(.dialog-title) {
    padding-right: 28px;
    font-size: 15px;
    font-weight: 600;
  }
  .close {
    position: absolute;
    top: 10px;
    right: 10px;
  }
</style>
