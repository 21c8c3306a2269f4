<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    small?: boolean;
    icon?: Icon;
    /** Shows a spinner and takes no clicks. */
    busy?: boolean;
  }

  let { variant = 'secondary', small, icon: Glyph, busy, disabled, children, ...rest }: Props = $props();
</script>

<button type="button" disabled={disabled || busy} {...rest} class={[variant, { small }]}>
  {#if busy}<LoaderCircle size={15} class="spin" />{:else if Glyph}<Glyph size={15} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    max-width: 100%;
    min-height: 34px;
    padding: 4px 13px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 13.5px;
    font-weight: 500;
    line-height: 1.3;
    text-align: center;
  }
  button.small {
    min-height: 28px;
    padding: 2px 10px;
    font-size: var(--small);
  }
  button:hover:enabled {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
  button:disabled {
    opacity: 0.55;
    cursor: default;
  }
  .primary {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .secondary,
  .danger {
    border-color: var(--border-strong);
    background-color: var(--surface);
    color: var(--text);
  }
  .danger {
    color: var(--danger);
  }
  .ghost {
    color: var(--muted);
  }
</style>
