<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<div>
  <img src="/icon.svg" alt="" width="36" height="36" />
  <h2>{title}</h2>
  <p class="muted">{@render children()}</p>
</div>

<style>
  div {
    padding-bottom: 6px;
    text-align: center;
    text-wrap: balance;
  }
  h2 {
    margin-bottom: 2px;
    font-size: 18px;
    letter-spacing: -0.01em;
  }
  p {
    font-size: 13px;
  }
</style>
