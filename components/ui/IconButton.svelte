<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';

  interface Props extends HTMLButtonAttributes {
    icon: Icon;
    label: string;
    small?: boolean;
    primary?: boolean;
  }

  let { icon: Glyph, label, small, primary, ...rest }: Props = $props();
</script>

<button type="button" aria-label={label} title={label} {...rest} class={{ small, primary }}>
  <Glyph size={small ? 14 : 17} />
</button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: var(--radius);
    color: var(--muted);
  }
  .small {
    width: 26px;
    height: 26px;
  }
  button:is(:hover:enabled, [aria-expanded='true'], [aria-pressed='true']):not(.primary) {
    background: var(--hover);
    color: var(--text);
  }
  .primary {
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
</style>
