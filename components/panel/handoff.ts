import { liveQuery } from 'dexie';
import { handoff } from '../../lib/store/chats.ts';
import { panel } from './state.svelte.ts';

const FRESH_MS = 60_000;

/** Moves what a right-click in this window left into the composer of a new chat. Returns how to stop. */
export function receiveHandoffs(): () => void {
  const subscription = liveQuery(handoff.get).subscribe(async (left) => {
    if (!left) return;
    const { windowId, at, ...parts } = left;
    if (windowId !== (await chrome.windows.getCurrent()).id) return;
    await handoff.set(null);
    if (Date.now() - at > FRESH_MS) return;
    panel.openNew();
    panel.draft.add(parts);
  });
  return () => subscription.unsubscribe();
}
