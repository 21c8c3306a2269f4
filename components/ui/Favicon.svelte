<!-- @component A site's icon from Chrome's own cache, so that showing it sends the site nothing. -->
<script lang="ts">
  let { url }: { url: string } = $props();
</script>

<img src="/_favicon/?size=32&pageUrl={encodeURIComponent(url)}" alt="" width="16" height="16" />

<style>
  img {
    flex: none;
    padding: 1px;
    border-radius: 4px;
    /* Most icons are drawn for a light tab strip. */
    background: light-dark(transparent, #e9eceb);
  }
</style>
