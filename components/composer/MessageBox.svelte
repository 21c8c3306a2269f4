<!-- @component The text of a message, with completion of tabs and commands. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../lib/i18n.ts';
  import { shortUrl } from '../ui/format.ts';
  import { liveTabs, webTabs } from '../ui/tabs.svelte.ts';
  import type { Command } from './commands.ts';
  import type { Draft } from './draft.svelte.ts';
  import Suggestions, { type Suggestion } from './Suggestions.svelte';
  import { findTrigger } from './trigger.ts';

  const MOST_SUGGESTIONS = 8;

  interface Props {
    draft: Draft;
    placeholder: string;
    commands: Command[];
    /** Arrow Up in the empty box brings it back. */
    lastMessage?: string;
    onsubmit(): void;
    onescape(): void;
  }

  let { draft, placeholder, commands, lastMessage = '', onsubmit, onescape }: Props = $props();
  const id = $props.id();
  let box: HTMLTextAreaElement;
  /** Zero while there is nothing to complete: the box has lost the focus, or the list was dismissed. */
  let caret = $state(0);
  let active = $state(0);

  const trigger = $derived(findTrigger(draft.text.slice(0, caret)));
  const isMentioning = $derived(trigger?.sign === '@');
  const tabs = liveTabs(async () => (isMentioning ? webTabs() : []));

  const suggestions = $derived.by((): Suggestion[] => {
    if (!trigger) return [];
    const all = isMentioning
      ? (tabs.current ?? []).map((tab) => ({
          label: tab.title,
          hint: shortUrl(tab.url),
          url: tab.url,
          pick: () => (draft.mention(tab), replace(trigger.start, '')),
        }))
      : commands.map(({ name, description }) => ({
          label: `/${name}`,
          hint: description,
          pick: () => replace(0, `/${name} `),
        }));
    const query = trigger.query.toLowerCase();
    const having = (part: 'label' | 'hint') => all.filter((each) => each[part].toLowerCase().includes(query));
    return [...new Set([...having('label'), ...having('hint')])].slice(0, MOST_SUGGESTIONS);
  });

  async function replace(start: number, text: string) {
    draft.text = draft.text.slice(0, start) + text + draft.text.slice(box.selectionStart);
    await tick();
    box.focus();
    box.setSelectionRange(start + text.length, start + text.length);
    [caret, active] = [box.selectionStart, 0];
  }

  export const focus = () => box.focus();
  export const startMention = () =>
    replace(box.selectionStart, /\S$/.test(draft.text.slice(0, box.selectionStart)) ? ' @' : '@');

  function onkeydown(event: KeyboardEvent) {
    // While an input method composes, Enter, Escape and the arrows are its own.
    if (event.isComposing || event.keyCode === 229 || event.shiftKey) return;
    const count = suggestions.length;
    const pick = () => suggestions[active % count]?.pick();
    const keys: Record<string, () => void> = count
      ? {
          ArrowDown: () => (active = (active + 1) % count),
          ArrowUp: () => (active = (active + count - 1) % count),
          Enter: commands.some(({ name }) => draft.text === `/${name}`) ? onsubmit : pick,
          Tab: pick,
          Escape: () => (caret = 0),
        }
      : { Enter: onsubmit, Escape: onescape, ...(!draft.text && { ArrowUp: () => (draft.text = lastMessage) }) };
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  }

  function onpaste(event: ClipboardEvent) {
    // Office programs copy a picture of the text along with the text.
    if (!event.clipboardData?.files.length || event.clipboardData.types.includes('text/plain')) return;
    event.preventDefault();
    draft.attach(event.clipboardData.files);
  }
</script>

{#if suggestions.length}<Suggestions {id} items={suggestions} active={active % suggestions.length} />{/if}
<textarea
  bind:this={box}
  bind:value={draft.text}
  rows="1"
  aria-label={t('composer.message')}
  aria-autocomplete="list"
  aria-controls={suggestions.length ? id : undefined}
  aria-activedescendant={suggestions.length ? `${id}-${active % suggestions.length}` : undefined}
  {placeholder}
  {onkeydown}
  {onpaste}
  oninput={() => ([caret, active] = [box.selectionStart, 0])}
  onselectionchange={() => (caret &&= box.selectionStart)}
  onblur={() => (caret = 0)}></textarea>

<style>
  textarea {
    field-sizing: content;
    max-height: 35vh;
    padding: 6px;
    border: 0;
    outline: none;
    background: none;
    resize: none;
  }
</style>
