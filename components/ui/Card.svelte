<!-- @component Something in the chat that stands apart from it, usually a decision. Put the main button first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  interface Props {
    title: string;
    icon?: Icon;
    tone?: 'neutral' | 'accent' | 'warning' | 'danger';
    children?: Snippet;
    actions?: Snippet;
  }

  let { title, icon: Glyph, tone = 'neutral', children, actions }: Props = $props();
  const id = $props.id();
</script>

<div class="card stack {tone}" role="group" aria-labelledby={id}>
  <div class="row">
    {#if Glyph}<span class="glyph"><Glyph size={16} /></span>{/if}
    <h2 {id}>{title}</h2>
  </div>
  {@render children?.()}
  {#if actions}<div class="actions row wrap">{@render actions()}</div>{/if}
</div>

<style>
  .card {
    --tone: var(--muted);
    --tone-soft: var(--sunken);
    gap: 10px;
    padding: 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 25%, var(--border));
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 13.5px;
  }
  .accent {
    --tone: var(--accent);
    --tone-soft: var(--accent-soft);
  }
  .warning {
    --tone: var(--warning);
    --tone-soft: var(--warning-soft);
  }
  .danger {
    --tone: var(--danger);
    --tone-soft: var(--danger-soft);
  }
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    color: var(--tone);
  }
  /* Three buttons may wrap, and then fill their lines. */
  .actions:has(> :global(:nth-child(3))) > :global(button) {
    flex-grow: 1;
  }
  h2 {
    font-size: 14px;
    line-height: 1.35;
  }
</style>
