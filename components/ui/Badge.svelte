<script lang="ts">
  import type { Snippet } from 'svelte';

  let { tone = 'neutral', children }: { tone?: 'neutral' | 'success' | 'warning' | 'danger'; children: Snippet } =
    $props();
</script>

<span class={tone}>{@render children()}</span>

<style>
  span {
    flex: none;
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--sunken);
    color: var(--muted);
    font-size: 12px;
    font-weight: 500;
    white-space: nowrap;
  }
  .success {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .warning {
    background: var(--warning-soft);
    color: var(--warning);
  }
  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
