<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { t } from '../../lib/i18n.ts';
  import { tidyTabs } from '../tidy/tidy.svelte.ts';
  import Button from '../ui/Button.svelte';
  import PageTools from '../workflows/PageTools.svelte';
</script>

<div class="tools">
  <Button small variant="ghost" icon={Layers} onclick={tidyTabs}>{t('tabs.tidy.label')}</Button>
  <PageTools />
</div>

<style>
  .tools {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .tools > :global([role='group']) {
    display: contents;
  }
  .tools :global(button) {
    justify-content: start;
    text-align: start;
  }
  .tools > :global(:is([role='alert'], :only-child)) {
    grid-column: span 2;
    justify-self: center;
  }
</style>
