<script lang="ts">
  import BookOpenText from '@lucide/svelte/icons/book-open-text';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Search from '@lucide/svelte/icons/search';
  import { t } from '../../lib/i18n.ts';
  import type { ModelChoice } from '../../lib/models/settings.ts';
  import type { Draft } from '../composer/draft.svelte.ts';
  import { currentWebTab, liveTabs, openOptions } from '../ui/tabs.svelte.ts';
  import Intro from './Intro.svelte';
  import QuickTools from './QuickTools.svelte';

  const IDEAS = [
    { name: 'summarise', icon: BookOpenText, needsTab: true },
    { name: 'form', icon: PenLine, needsTab: true },
    { name: 'research', icon: Search, needsTab: false },
  ] as const;

  let { draft, model }: { draft: Draft; model: ModelChoice } = $props();
  const tab = liveTabs(currentWebTab);

  function suggest({ name, needsTab }: (typeof IDEAS)[number]) {
    draft.text = t(`panel.ideas.${name}.text`);
    draft.add(needsTab ? { tab: tab.current } : {});
  }
</script>

<div class="welcome stack">
  <Intro title={t('panel.welcome.title')}>{t('panel.welcome.text')}</Intro>
  <div class="ideas">
    {#each IDEAS.filter(({ needsTab }) => tab.current || !needsTab) as idea (idea.name)}
      <button class="row" onclick={() => suggest(idea)}>
        <idea.icon size={16} class="muted" />{t(`panel.ideas.${idea.name}.label`)}
      </button>
    {/each}
  </div>
  <QuickTools />
  <button class="model muted small truncate" onclick={() => openOptions('models')}>
    {t('panel.welcome.model', { model: model.model })}
  </button>
</div>

<style>
  .welcome {
    width: 100%;
    max-width: 420px;
    margin: auto;
  }
  .ideas {
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .ideas button {
    gap: 10px;
    width: 100%;
    padding: 9px 12px;
    font-size: 13.5px;
  }
  .ideas button + button {
    border-top: 1px solid var(--border);
  }
  .ideas button:hover {
    color: var(--accent);
  }
  .model {
    align-self: center;
    max-width: 100%;
    min-height: 24px;
  }
  .model:hover {
    text-decoration: underline;
  }
</style>
