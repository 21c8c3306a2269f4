<!-- @component A labelled checkbox, or with `type="radio"` one of a set that shares a `name`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
  }

  let { label, hint, checked = $bindable(), onchange, ...rest }: Props = $props();
  const id = $props.id();
</script>

<label>
  <input
    type="checkbox"
    aria-labelledby="{id}-label"
    aria-describedby={hint && `${id}-hint`}
    {checked}
    onchange={(event) => {
      checked = event.currentTarget.checked;
      onchange?.(event);
    }}
    {...rest}
  />
  <span id="{id}-label">{label}</span>
  {#if hint}<span id="{id}-hint" class="hint muted small">{hint}</span>{/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: 9px;
    min-height: 24px;
    cursor: pointer;
  }
  input {
    margin-top: calc((1lh - 16px) / 2);
  }
  .hint {
    grid-column: 2;
  }
</style>
