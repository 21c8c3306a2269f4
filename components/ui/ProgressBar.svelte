<script lang="ts">
  import type { Progress } from '../../lib/protocol/caller.ts';

  let { progress }: { progress: Progress } = $props();
</script>

<div class="muted small">
  <div class="row">
    <span class="grow truncate">{progress.message}</span>
    {#if progress.total}<span>{Math.floor((100 * progress.done) / progress.total)}%</span>{/if}
  </div>
  {#if progress.total}<progress aria-label={progress.message} value={progress.done} max={progress.total}
    ></progress>{/if}
</div>

<style>
  progress {
    display: block;
    width: 100%;
    height: 4px;
    margin-top: 3px;
    overflow: hidden;
    border-radius: 2px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--border);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.2s;
  }
</style>
