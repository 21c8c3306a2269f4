<!-- @component A workflow's input. A single-line box would drop the line breaks of a longer text. -->
<script lang="ts">
  import Field from '../ui/Field.svelte';

  let { name, value = $bindable(), required }: { name: string; value?: string; required?: boolean } = $props();
</script>

<Field label={name}><textarea rows="1" {required} bind:value></textarea></Field>

<style>
  textarea {
    field-sizing: content;
    min-height: 0;
    max-height: 10em;
  }
</style>
