<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { PAGES, type PageName } from './pages.ts';

  const names = Object.keys(PAGES) as PageName[];
  const addressed = () => names.find((name) => location.hash === `#${name}`) ?? 'models';
  let current = $state(addressed());
</script>

<svelte:window onhashchange={() => (current = addressed())} />
<svelte:head><title>{t(`options.pages.${current}`)} · Tabwright</title></svelte:head>

<div class="layout">
  <header class="stack">
    <div class="brand row"><img src="/icon.svg" alt="" width="24" height="24" />Tabwright</div>
    <nav aria-label={t('options.title')}>
      {#each names as name (name)}
        {const Glyph = PAGES[name].icon}
        <a class="row" href="#{name}" aria-current={name === current ? 'page' : undefined}>
          <Glyph size={16} />{t(`options.pages.${name}`)}
        </a>
      {/each}
    </nav>
  </header>
  <main class="stack">
    <h1>{t(`options.pages.${current}`)}</h1>
    {#each PAGES[current].sections as Section (Section)}<Section />{/each}
  </main>
</div>

<style>
  :global(html) {
    scrollbar-gutter: stable;
  }
  .layout {
    display: grid;
    grid-template-columns: 200px minmax(0, 720px);
    justify-content: center;
    align-items: start;
    gap: 16px 40px;
    padding: 40px 24px;
  }
  header {
    position: sticky;
    top: 40px;
    gap: 16px;
  }
  .brand {
    height: 33px;
    padding-inline: 8px;
    font-size: 16px;
    font-weight: 600;
  }
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  a {
    gap: 10px;
    padding: 7px 12px;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
  }
  a:hover {
    background: var(--hover);
  }
  a[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  main {
    gap: 16px;
  }
  h1 {
    font-size: 22px;
    letter-spacing: -0.01em;
  }
  @media (width < 720px) {
    .layout {
      grid-template-columns: minmax(0, 1fr);
      padding: 16px 12px;
    }
    header {
      position: static;
    }
    nav {
      flex-flow: row wrap;
    }
  }
</style>
