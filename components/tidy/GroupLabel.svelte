<script lang="ts">
  import type { GroupColor } from '../../lib/protocol/specs/session.ts';
  import { SWATCHES } from './swatches.ts';

  let { title, color, count }: { title: string; color: GroupColor; count: number } = $props();
</script>

<span class="label row small">
  <span class="dot" style:background={SWATCHES[color]}></span>
  <span class="truncate">{title}</span>
  <span class="muted">{count}</span>
</span>

<style>
  .label {
    gap: 6px;
    max-width: 100%;
    padding: 2px 9px;
    border: 1px solid var(--border);
    border-radius: 12px;
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
  }
</style>
