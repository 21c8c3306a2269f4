<!-- @component A result or a problem, in a line or two. Screen readers announce it. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

  let { tone = 'info', children }: { tone?: keyof typeof ICONS; children: Snippet } = $props();
  const Glyph = $derived(ICONS[tone]);
</script>

<div class="notice {tone}" role={tone === 'danger' ? 'alert' : 'status'}>
  <Glyph size={16} />
  <div class="grow">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: 8px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 13px;
  }
  .notice > :global(svg) {
    margin-top: 2px;
    color: var(--tone, var(--muted));
  }
  .success {
    --tone: var(--accent);
    background: var(--accent-soft);
  }
  .warning {
    --tone: var(--warning);
    background: var(--warning-soft);
  }
  .danger {
    --tone: var(--danger);
    background: var(--danger-soft);
  }
</style>
