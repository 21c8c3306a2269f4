<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '../../lib/i18n.ts';
  import IconButton from './IconButton.svelte';

  let { text, label = t('ui.copy') }: { text: string; label?: string } = $props();
  let copied = $state(false);

  async function copy() {
    await navigator.clipboard.writeText(text);
    copied = true;
    setTimeout(() => (copied = false), 1500);
  }
</script>

<IconButton small icon={copied ? Check : Copy} label={copied ? t('ui.copied') : label} onclick={copy} />
