<!-- @component The approval mode, small enough for the composer. -->
<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { approvalMode, MODES, type Mode } from '../../lib/store/safety.ts';
  import { live } from '../ui/live.svelte.ts';

  const mode = live(approvalMode.get);
</script>

<select
  class="small muted"
  aria-label={t('safety.mode.title')}
  title={mode.current && t(`safety.mode.${mode.current}About`)}
  value={mode.current}
  onchange={({ currentTarget }) => approvalMode.set(currentTarget.value as Mode)}
>
  {#each MODES as value (value)}<option {value}>{t(`safety.mode.${value}`)}</option>{/each}
</select>

<style>
  select {
    width: auto;
    min-width: 0;
    min-height: 28px;
    padding-block: 0;
    border-color: transparent;
    background-color: transparent;
    color: var(--muted);
    font-size: var(--small);
    field-sizing: content;
  }
  select:hover {
    background-color: var(--hover);
  }
  option {
    background: var(--surface);
    color: var(--text);
  }
</style>
