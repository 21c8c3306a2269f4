<!-- @component A label and a hint around one native input, select or textarea. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
  const id = $props.id();

  function describe(field: HTMLElement) {
    if (hint) field.querySelector('input, select, textarea')?.setAttribute('aria-describedby', id);
  }
</script>

<div class="field" {@attach describe}>
  <label>
    <span>{label}</span>
    {@render children()}
  </label>
  {#if hint}<p {id} class="muted small">{hint}</p>{/if}
</div>

<style>
  .field,
  label {
    display: grid;
    align-content: start;
    gap: 4px;
    min-width: 0;
  }
  :global(.row) > .field {
    flex: 1 1 160px;
  }
  span {
    font-size: 13px;
    font-weight: 500;
  }
</style>
