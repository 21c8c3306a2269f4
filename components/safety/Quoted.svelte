<!-- @component A page's or a model's own words, whole, and set apart from ours. -->
<script lang="ts">
  let { text }: { text: string } = $props();
  // Blank lines could push the rest out of sight, and invisible characters reorder it.
  const shown = $derived(
    text
      .replace(/\n\s*\n/g, '\n')
      .replace(/[ \t]{40,}/g, ' ')
      .replace(/\p{Bidi_Control}/gu, '\uFFFD'),
  );
</script>

<pre>{shown}</pre>

<style>
  pre {
    margin: 0;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    font: var(--small) / 1.45 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
