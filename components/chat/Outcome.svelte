<!-- @component Why a run ended early and, at the end of the chat, the way to go on. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import ProblemText from '../models/ProblemText.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { openOptions } from '../ui/tabs.svelte.ts';
  import type { EntryOf } from './blocks.ts';

  let { entry, canGoOn }: { entry: EntryOf<'ending' | 'problem'>; canGoOn: boolean } = $props();
  const reason = $derived(entry.kind === 'ending' ? entry.reason : undefined);
  const isStuck = $derived(reason === 'blocked' || reason === 'no_progress' || reason === 'unconfirmed');
  const goOn = () => askWorker('continueChat', entry.chatId);
</script>

<Notice tone={!reason ? 'danger' : isStuck ? 'warning' : 'info'}>
  {#if entry.kind === 'problem'}<ProblemText problem={entry.problem} />{:else}{t(`chat.ending.${entry.reason}`)}{/if}
  {#if canGoOn}
    <div class="row wrap">
      {#if reason && !isStuck}
        <Button small variant="primary" icon={Play} onclick={goOn}>{t('chat.continue')}</Button>
      {:else}
        <Button small icon={RotateCw} onclick={goOn}>{t('chat.retry')}</Button>
      {/if}
      {#if !reason}<Button small onclick={() => openOptions('models')}>{t('chat.modelSettings')}</Button>{/if}
    </div>
  {/if}
</Notice>

<style>
  div {
    margin-block: 8px 2px;
  }
</style>
