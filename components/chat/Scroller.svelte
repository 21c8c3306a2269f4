<!-- @component Keeps the end of the chat in view as it grows, until the user scrolls away or opens something. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import IconButton from '../ui/IconButton.svelte';

  const NEAR_END_PX = 24;
  /** Long enough for a step's detail to be read from the database. */
  const OPENING_MS = 600;

  let { children }: { children: Snippet } = $props();
  let viewport: HTMLElement;
  let following = $state(true);
  let opening: ReturnType<typeof setTimeout> | undefined;
  let lastTop = 0;
  let heldFromEnd: number | undefined;

  const isAtEnd = () => viewport.scrollHeight - viewport.scrollTop - viewport.clientHeight < NEAR_END_PX;

  export function follow() {
    following = true;
    viewport.scrollTo({ top: viewport.scrollHeight });
  }

  /** Call before adding content at the top. The browser keeps the place by itself everywhere but at the very top. */
  export function holdPlace() {
    heldFromEnd = viewport.scrollHeight - viewport.scrollTop;
  }

  function onresize() {
    // A resize or a scroll may still be reported as the view is taken down.
    if (!viewport) return;
    if (heldFromEnd !== undefined) viewport.scrollTo({ top: viewport.scrollHeight - heldFromEnd });
    else if (opening) following = isAtEnd();
    else if (following || isAtEnd()) follow();
    heldFromEnd = undefined;
  }

  function onscroll() {
    if (!viewport) return;
    // Content may grow between our own scroll and its event, so only a move upwards is the user leaving.
    if (isAtEnd()) following = true;
    else if (viewport.scrollTop < lastTop) following = false;
    lastTop = viewport.scrollTop;
  }

  function watch(content: HTMLElement) {
    const observer = new ResizeObserver(onresize);
    observer.observe(content);
    observer.observe(content.parentElement as Element);
    return () => observer.disconnect();
  }

  /** What the user opens should stay where it is while it grows. */
  function onclickcapture({ target }: Event) {
    if (!(target as Element).closest('[aria-expanded="false"]')) return;
    clearTimeout(opening);
    opening = setTimeout(() => (opening = undefined), OPENING_MS);
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="viewport" role="log" aria-label={t('chat.title')} tabindex="0" bind:this={viewport} {onscroll}>
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it only observes) -->
    <div class="content stack" {onclickcapture} {@attach watch}>{@render children()}</div>
  </div>
  {#if !following}<div class="jump"><IconButton icon={ArrowDown} label={t('chat.latest')} onclick={follow} /></div>{/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 25%;
  }
  .viewport {
    position: relative;
    height: 100%;
    overflow: hidden auto;
    outline-offset: -2px;
  }
  .content {
    gap: 14px;
    padding: 14px;
  }
  .jump {
    position: absolute;
    bottom: 8px;
    left: calc(50% - 17px);
    display: flex;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 50%;
    background: var(--surface);
    box-shadow: var(--shadow-raised);
  }
</style>
