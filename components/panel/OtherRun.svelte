<script lang="ts">
  import AlarmClock from '@lucide/svelte/icons/alarm-clock';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Terminal from '@lucide/svelte/icons/terminal';
  import { t } from '../../lib/i18n.ts';
  import type { Caller, Progress } from '../../lib/protocol/caller.ts';
  import Button from '../ui/Button.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';

  const ICONS = { panel: MessageCircle, external: Terminal, schedule: AlarmClock };

  interface Props extends Pick<Caller, 'source' | 'label'> {
    doing: string;
    progress?: Progress;
    onopen?: () => void;
    onstop(): void;
  }

  let { source, label, doing, progress, onopen, onstop }: Props = $props();
  const Glyph = $derived(ICONS[source]);
</script>

<li>
  <div class="row">
    <button class="open row grow" disabled={!onopen} onclick={onopen}>
      <Glyph size={16} />
      <span class="words">
        <b class="truncate">{label}</b>
        <span class="muted small truncate">{t(`panel.source.${source}`)} · {doing}</span>
      </span>
    </button>
    <Button small aria-label={t('panel.stopNamed', { name: label })} onclick={onstop}>{t('ui.stop')}</Button>
  </div>
  {#if progress}<ProgressBar {progress} />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 7px 10px 7px 14px;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--border);
  }
  .open {
    gap: 10px;
  }
  .open > :global(svg) {
    color: var(--accent);
  }
  .open:disabled {
    cursor: default;
  }
  .open:hover:enabled b {
    text-decoration: underline;
  }
  .words {
    display: grid;
    line-height: 1.35;
  }
  b {
    font-size: 13px;
    font-weight: 500;
  }
</style>
