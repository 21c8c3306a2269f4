<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { t } from '../../lib/i18n.ts';
  import { mcpServers, saveKey, type McpServer } from '../../lib/models/settings.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import ConfirmDelete from '../ui/ConfirmDelete.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { live } from '../ui/live.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import AddMcpServer from './AddMcpServer.svelte';

  const saved = live(mcpServers.get);
  const servers = $derived(saved.current ?? []);
  let isAdding = $state(false);
  let deleting = $state.raw<McpServer>();
  let addedTools = $state.raw<string[]>();

  const toggle = (server: McpServer) =>
    mcpServers.set(servers.map((each) => (each === server ? { ...each, enabled: !each.enabled } : each)));

  async function add(server: McpServer, key: string, tools: string[]) {
    await saveKey(server.url, key);
    await mcpServers.set([...servers, server]);
    [isAdding, addedTools] = [false, tools];
  }

  async function remove({ url }: McpServer) {
    await mcpServers.set(servers.filter((each) => each.url !== url));
    await saveKey(url, '');
    addedTools = undefined;
  }
</script>

<Section title={t('knowledge.servers.title')} description={t('knowledge.servers.about')}>
  {#snippet actions()}
    <Button icon={Plus} onclick={() => (isAdding = true)}>{t('knowledge.servers.add')}</Button>
  {/snippet}
  {#if servers.length}
    <ul class="list">
      {#each servers as server (server.url)}
        {const { name, url, enabled } = $derived(server)}
        <li class="row">
          <div class="grow"><Checkbox label={name} hint={url} checked={enabled} onchange={() => toggle(server)} /></div>
          <IconButton icon={Trash} label={t('ui.deleteNamed', { name })} onclick={() => (deleting = server)} />
        </li>
      {/each}
    </ul>
  {/if}
  {#if addedTools}<Notice tone="success">{t('knowledge.servers.added', { tools: addedTools.join(', ') })}</Notice>{/if}
</Section>

{#if isAdding}<AddMcpServer {servers} onadd={add} onclose={() => (isAdding = false)} />{/if}
{#if deleting}
  {const server = $derived(deleting)}
  <ConfirmDelete name={server.name} ondelete={() => remove(server)} onclose={() => (deleting = undefined)} />
{/if}
