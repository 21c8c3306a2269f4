<script lang="ts">
  import { askWorker } from '../../lib/bridge/panel/messages.ts';
  import { t } from '../../lib/i18n.ts';
  import type { McpServer } from '../../lib/models/settings.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    servers: McpServer[];
    onadd(server: McpServer, key: string, tools: string[]): Promise<void>;
    onclose(): void;
  }

  let { servers, onadd, onclose }: Props = $props();
  const form = $state({ name: '', url: '', key: '' });
  let busy = $state(false);
  let error = $state('');

  async function connect(event: SubmitEvent) {
    event.preventDefault();
    const [name, url, key] = [form.name.trim(), form.url.trim(), form.key.trim()];
    const isTaken = servers.some((other) => other.url === url || other.name.toLowerCase() === name.toLowerCase());
    if (isTaken) return void (error = t('knowledge.servers.exists'));
    busy = true;
    const { tools, problem } = await askWorker('testMcpServer', { url, key }).finally(() => (busy = false));
    if (!problem) return onadd({ name, url, enabled: true }, key, tools);
    error = `${t('knowledge.servers.failed')} ${problem.detail ?? problem.message}`;
  }
</script>

<Dialog title={t('knowledge.servers.add')} {onclose}>
  <form class="stack" onsubmit={connect}>
    <Field label={t('knowledge.servers.name')}><input required pattern=".*\S.*" bind:value={form.name} /></Field>
    <Field label={t('knowledge.servers.url')} hint={t('knowledge.servers.urlHint')}>
      <input required type="url" placeholder="https://…/mcp" bind:value={form.url} />
    </Field>
    <Field label={t('knowledge.servers.token')}>
      <input type="password" autocomplete="off" bind:value={form.key} />
    </Field>
    {#if error}<Notice tone="danger">{error}</Notice>{/if}
    <div><Button type="submit" variant="primary" {busy}>{t('knowledge.servers.connect')}</Button></div>
  </form>
</Dialog>
