<!-- @component One titled box of the options page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    description?: string;
    children: Snippet;
    /** Buttons beside the title. */
    actions?: Snippet;
  }

  let { title, description, children, actions }: Props = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <div class="head row wrap">
    <div class="titles">
      <h2 {id}>{title}</h2>
      {#if description}<p class="muted">{description}</p>{/if}
    </div>
    {@render actions?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    gap: 14px;
    padding: clamp(14px, 3vw, 20px);
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .head {
    align-items: start;
  }
  .titles {
    flex: 1 1 220px;
  }
  h2 {
    font-size: 15px;
  }
  p {
    margin-top: 2px;
    font-size: 13px;
  }
</style>
