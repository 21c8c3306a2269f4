<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import { formatBrief, shortUrl } from '../ui/format.ts';
  import { live } from '../ui/live.svelte.ts';
  import type { StepEntry } from './blocks.ts';

  let { step }: { step: StepEntry } = $props();
  const result = live(() => db.stepResults.get([step.chatId, step.seq]));

  /** Keys that start with an underscore are advice to the model. */
  const lines = (record: Record<string, unknown> = {}) =>
    Object.entries(record)
      .filter(([key]) => !key.startsWith('_') && key !== 'action')
      .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);

  const parts = $derived([
    { label: t('steps.sent'), text: lines(step.input).join('\n') },
    { label: t('steps.result'), text: [...lines(result.current?.data), result.current?.text ?? ''].join('\n').trim() },
  ]);
  const facts = $derived([shortUrl(step.details?.url ?? ''), step.ms !== undefined && formatBrief(step.ms)]);
</script>

<div class="detail stack">
  {#if step.status === 'in_doubt'}<p class="small">{t('steps.doubt')}</p>{/if}
  {#each result.current?.images ?? [] as { mimeType, data }, index (index)}
    {const src = $derived(`data:${mimeType};base64,${data}`)}
    <button onclick={() => chrome.tabs.create({ url: src })}><img {src} alt={t('steps.screenshot')} /></button>
  {/each}
  {#each parts.filter(({ text }) => text) as { label, text } (label)}
    <div>
      <p class="muted small">{label}</p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <pre tabindex="0">{text}</pre>
    </div>
  {/each}
  <p class="muted small">{facts.filter(Boolean).join(' · ')}</p>
</div>

<style>
  .detail {
    gap: 6px;
  }
  pre {
    max-height: 180px;
    margin-top: 2px;
    overflow: auto;
    font-size: 11.5px;
  }
  button {
    cursor: zoom-in;
  }
  img {
    display: block;
    max-width: 100%;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
