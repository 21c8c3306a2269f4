<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import { acceptRepair } from '../../lib/workflows/library.ts';
  import Button from '../ui/Button.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';

  let { name }: { name: string } = $props();
  const workflow = live(
    () => db.workflows.get(name),
    () => name,
  );
</script>

{#if workflow.current?.repair}
  <Notice tone="warning">
    <div class="stack">
      {#each workflow.current.repair.changes as change, index (index)}<p>
          {t('workflows.repair.change', change)}
        </p>{/each}
      <div class="row wrap">
        <Button small onclick={() => acceptRepair(name)}>{t('workflows.repair.keep')}</Button>
        <Button small variant="ghost" onclick={() => db.workflows.update(name, { repair: undefined })}>
          {t('workflows.repair.drop')}
        </Button>
      </div>
    </div>
  </Notice>
{/if}
