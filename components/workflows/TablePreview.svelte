<!-- @component The first rows of a CSV, XLSX or JSON file. It shows nothing for any other. -->
<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { firstRows } from './preview.ts';

  const ROWS_SHOWN = 20;

  let { file }: { file: File } = $props();
</script>

{#await firstRows(file, ROWS_SHOWN).catch(() => []) then [columns, ...rows]}
  {#if columns && rows.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
    <div role="region" tabindex="0" aria-label={t('workflows.preview', { name: file.name })}>
      <table class="small">
        <thead>
          <tr>
            {#each columns as column, x (x)}<th>{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, y (y)}
            <tr>
              {#each row as cell, x (x)}<td class="truncate" title={cell}>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
{/await}

<style>
  div {
    max-height: 168px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  th {
    position: sticky;
    top: 0;
    background: var(--surface);
    white-space: nowrap;
  }
  th,
  td {
    max-width: 180px;
    padding: 3px 8px;
  }
</style>
