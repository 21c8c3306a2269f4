<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { db } from '../../lib/store/db.ts';
  import { panel } from '../panel/state.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatDay } from '../ui/format.ts';
  import { live } from '../ui/live.svelte.ts';
  import ChatRow from './ChatRow.svelte';
  import { hasWords, searchMessages } from './search.ts';

  const PAGE = 50;

  let query = $state('');
  let shown = $state(PAGE);
  let searched = $state.raw({ query: '', excerpts: new Map<string, string>() });

  // Not a live query, which would read every message again each time that a run streams a word.
  $effect(() => {
    const [words, search] = [query, new AbortController()];
    void searchMessages(words, search.signal).then((excerpts) => {
      if (!search.signal.aborted) [searched, shown] = [{ query: words, excerpts }, PAGE];
    });
    return () => search.abort();
  });

  const chats = live(() => db.chats.orderBy('updatedAt').reverse().toArray());
  const found = $derived(
    chats.current?.filter(({ id, title }) => searched.excerpts.has(id) || hasWords(title, searched.query)),
  );
  const days = $derived(Map.groupBy(found?.slice(0, shown) ?? [], ({ updatedAt }) => formatDay(updatedAt)));
  const dayNames = {
    [formatDay(Date.now())]: t('history.today'),
    [formatDay(Date.now() - 86_400_000)]: t('history.yesterday'),
  };
</script>

<div class="search">
  <input
    type="search"
    aria-label={t('history.search')}
    placeholder={t('history.search')}
    bind:value={query}
    onkeydown={({ key, isComposing }) => key === 'Escape' && !isComposing && !query && (panel.view = 'chat')}
    {@attach (input) => input.focus()}
  />
</div>
<div class="chats">
  {#each days as [day, list] (day)}
    <h2 class="muted small">{dayNames[day] ?? day}</h2>
    <ul>
      {#each list as chat (chat.id)}
        <ChatRow {chat} excerpt={hasWords(chat.title, searched.query) ? undefined : searched.excerpts.get(chat.id)} />
      {/each}
    </ul>
  {/each}
  {#if found?.length === 0}<p class="muted" role="status">{query ? t('history.noMatch') : t('history.empty')}</p>{/if}
  {#if found && found.length > shown}
    <Button variant="ghost" onclick={() => (shown += PAGE)}>{t('history.more')}</Button>
  {/if}
</div>

<style>
  .search {
    padding: 10px 10px 4px;
  }
  .chats {
    flex: 1;
    padding: 0 6px 8px;
    overflow-y: auto;
  }
  h2 {
    padding: 12px 8px 4px;
    font-weight: 500;
  }
  ul {
    padding: 0;
  }
  p {
    padding: 48px 16px;
    text-align: center;
  }
</style>
