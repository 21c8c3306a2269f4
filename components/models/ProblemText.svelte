<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import type { Problem } from '../../lib/store/tables/chats.ts';

  let { problem }: { problem: Problem } = $props();
</script>

<p>{t(`problems.${problem.code}`)}</p>
{#if problem.detail}<p class="detail muted small">{problem.detail}</p>{/if}

<style>
  .detail {
    margin-top: 4px;
  }
</style>
