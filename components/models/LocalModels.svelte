<!-- @component For users with no key: looks for models on this computer when asked, and offers each. -->
<script lang="ts">
  import Laptop from '@lucide/svelte/icons/laptop';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import { PRESETS } from '../../lib/models/presets.ts';
  import type { ModelChoice } from '../../lib/models/settings.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import ProblemText from './ProblemText.svelte';

  let { onsave }: { onsave(choice: ModelChoice): Promise<void> } = $props();
  const search = () => askWorker('findLocalModels');
  let found = $state<Awaited<ReturnType<typeof search>>>();
  let isBusy = $state(false);

  async function whileBusy(work: () => Promise<unknown>) {
    isBusy = true;
    await work().finally(() => (isBusy = false));
  }

  async function use(server: NonNullable<typeof found>[number], model: string) {
    const choice = { preset: server.preset, baseUrl: server.baseUrl, model };
    server.problem = (await askWorker('testModel', choice)).problem;
    if (server.problem) return;
    await onsave(choice);
    found = undefined;
  }
</script>

<div class="local stack">
  <Button variant="ghost" icon={Laptop} busy={isBusy} onclick={() => whileBusy(async () => (found = await search()))}>
    {t('models.local.find')}
  </Button>
  {#each found ?? [] as server (server.preset + server.baseUrl)}
    {const model = $derived(server.suggested ?? server.models[0])}
    <Notice tone={server.problem || !model ? 'warning' : 'success'}>
      <div class="stack">
        <p>
          <b>{t('models.local.running', { name: PRESETS[server.preset].name })}</b>
          {#if !model && !server.problem}{t('models.local.empty')}{/if}
        </p>
        {#if server.problem}<div><ProblemText problem={server.problem} /></div>{/if}
        {#if model}
          <div>
            <Button small variant="primary" disabled={isBusy} onclick={() => whileBusy(() => use(server, model))}>
              {t('models.local.use', { model })}
            </Button>
          </div>
        {/if}
      </div>
    </Notice>
  {/each}
  {#if found?.length === 0}<Notice>{t('models.local.none')}</Notice>{/if}
  {#if found}<span {@attach (end) => end.scrollIntoView({ block: 'nearest' })}></span>{/if}
</div>

<style>
  .local {
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
  .local > :global(button) {
    align-self: center;
  }
  .stack {
    gap: 6px;
  }
  b {
    font-weight: 500;
  }
</style>
