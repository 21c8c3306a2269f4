<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import { missingSecrets } from '../../lib/workflows/library.ts';
  import { saveSecret } from '../../lib/store/secrets.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { Attempt } from './attempt.svelte.ts';

  let { name }: { name: string } = $props();
  const missing = live(
    async () => {
      const workflow = await db.workflows.get(name);
      return workflow ? missingSecrets(workflow) : [];
    },
    () => name,
  );
  const values = $state<Record<string, string>>({});
  const attempt = new Attempt();
</script>

{#each missing.current ?? [] as { name: secret, origin } (secret)}
  <Notice tone="warning">
    {#if origin}
      <form
        class="stack"
        onsubmit={attempt.submit(() => saveSecret({ name: secret, origin, value: values[secret] ?? '' }))}
      >
        <Field label={t('workflows.secret.needed', { name: secret })} hint={t('workflows.secret.onlyOn', { origin })}>
          <input type="password" required autocomplete="off" bind:value={values[secret]} />
        </Field>
        <div><Button small type="submit">{t('workflows.secret.save')}</Button></div>
      </form>
    {:else}
      {t('workflows.secret.elsewhere', { name: secret })}
    {/if}
  </Notice>
{/each}
{#if attempt.error}<Notice tone="danger">{attempt.error}</Notice>{/if}
