<script lang="ts">
  import { t } from '../../lib/i18n.ts';

  let { steps }: { steps: string[] } = $props();
</script>

<div>
  <h2 class="muted small">{t('chat.plan')}</h2>
  <ol>
    {#each steps as step, index (index)}<li>{step}</li>{/each}
  </ol>
</div>

<style>
  div {
    padding: 8px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    font-size: 13px;
  }
  ol {
    margin-top: 2px;
    padding-left: 18px;
  }
  li::marker {
    color: var(--muted);
  }
</style>
