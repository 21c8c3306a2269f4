<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import type { Activity } from '../../lib/store/tables/safety.ts';
  import { describeStep } from '../chat/describe-step.ts';
  import Badge from '../ui/Badge.svelte';
  import { formatDateTime } from '../ui/format.ts';
  import { partyName } from './party.ts';

  const TONES = {
    ok: 'success',
    declined: 'warning',
    blocked: 'warning',
    cancelled: 'neutral',
    failed: 'danger',
  } as const;

  let { row }: { row: Activity } = $props();
  const { verb, subject, value } = $derived(describeStep({ ...row, input: {}, details: row }));
  const outcome = $derived(row.outcome in TONES ? (row.outcome as keyof typeof TONES) : 'failed');
  // The log holds no input, so a subject that would count it is left out.
  const what = $derived([verb, (row.target ?? value) && subject, value].filter(Boolean).join(' · '));
  const facts = $derived([
    formatDateTime(row.at),
    t(`activity.by.${row.source}`, { label: row.label }),
    row.site && partyName(row.site),
    row.asked?.every(({ allowed }) => allowed) && t('activity.approved'),
  ]);
</script>

<li>
  <div class="row">
    <span class="grow truncate">{what}</span>
    <Badge tone={TONES[outcome]}>{t(`activity.outcome.${outcome}`)}</Badge>
  </div>
  <p class="muted small">{facts.filter(Boolean).join(' · ')}</p>
  {#if row.message}<p class="muted small">{row.message}</p>{/if}
</li>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
