<!-- @component Whether external agents can reach this browser, which link is broken if not, and the browser's name. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { browserName, linkStatus, nativeMessages } from '../../lib/bridge/native/state.ts';
  import { t } from '../../lib/i18n.ts';
  import { PROTOCOL } from '../../lib/protocol/bridge.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import CommandLine from './CommandLine.svelte';

  const status = live(() => linkStatus.get());
  const name = live(() => browserName.get());
  const link = $derived(status.current ?? { state: 'connecting' as const });

  const connectNow = () => void nativeMessages.sendMessage('connectHost');
  onMount(connectNow);

  async function rename(text: string) {
    await browserName.set(text.trim());
    connectNow();
  }
</script>

<!-- The user is back from the terminal, where they may have fixed the link. -->
<svelte:window onfocus={connectNow} />

<Section title={t('connection.title')} description={t('connection.about')}>
  {#snippet actions()}
    {#if link.state !== 'connected'}<Button small onclick={connectNow}>{t('connection.retry')}</Button>{/if}
  {/snippet}

  {#if link.state === 'connecting'}
    <Notice>{t('connection.connecting')}</Notice>
  {:else if link.state === 'connected'}
    <Notice tone="success">{t('connection.connected', { name: link.name, version: link.hostVersion })}</Notice>
    <CommandLine label={t('connection.mcp')} command="tabwright mcp" />
  {:else if link.state === 'mismatch' && link.host.protocol > PROTOCOL}
    <Notice tone="warning">{t('connection.extensionOld', { version: link.host.version })}</Notice>
  {:else if link.state === 'mismatch'}
    <Notice tone="warning">{t('connection.hostOld', { version: link.host.version })}</Notice>
    <CommandLine label={t('connection.thenRun')} command="tabwright install" />
  {:else if link.state === 'blocked_by_policy'}
    <Notice tone="warning">{t('connection.blockedByPolicy')}</Notice>
  {:else if link.state === 'failed'}
    <Notice tone="warning">{t('connection.failed', { detail: link.detail })}</Notice>
    <CommandLine label={t('connection.findCause')} command="tabwright doctor" />
  {:else}
    <Notice tone={link.state === 'forbidden' ? 'warning' : 'info'}>
      {link.state === 'forbidden' ? t('connection.forbidden') : t('connection.notInstalled')}
    </Notice>
    <CommandLine label={t('connection.run')} command="tabwright install" />
  {/if}

  <Field label={t('connection.name')} hint={t('connection.nameHint')}>
    <input
      maxlength="40"
      autocomplete="off"
      value={name.current ?? ''}
      placeholder={link.state === 'connected' ? link.name : ''}
      onchange={({ currentTarget }) => rename(currentTarget.value)}
    />
  </Field>
</Section>
