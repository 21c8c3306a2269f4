<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  let { name, ondelete, onclose }: { name: string; ondelete(): Promise<unknown>; onclose(): void } = $props();
</script>

<Dialog title={t('ui.confirmDelete', { name })} {onclose}>
  <p class="muted">{t('ui.noUndo')}</p>
  {#snippet actions()}
    <Button onclick={onclose}>{t('ui.cancel')}</Button>
    <Button variant="danger" onclick={() => ondelete().then(onclose)}>{t('ui.delete')}</Button>
  {/snippet}
</Dialog>
