<script lang="ts">
  import CopyButton from '../ui/CopyButton.svelte';

  let { label, command }: { label: string; command: string } = $props();
</script>

<div class="row wrap">
  <span class="muted">{label}</span>
  <code>{command}</code>
  <CopyButton text={command} />
</div>
