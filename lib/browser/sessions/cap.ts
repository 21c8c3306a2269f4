import { sessionsOf } from './find.ts';
import { closeOnPurpose } from './membership.ts';
import type { Session } from './model.ts';
import { mayHoldWork } from './unsaved.ts';
import { queryTabs, type Tab } from './windows.ts';

const MOST_AGENT_TABS = 20;

/** Closes the least recently used of the tabs that a conversation opened, past the cap. Resolves to those closed. */
export async function enforceCap({ owner }: Session): Promise<Tab[]> {
  const owned = owner === undefined ? [] : sessionsOf(owner);
  const opened = owned.flatMap(({ members }) => members.filter(({ openedByAgent }) => openedByAgent));
  const excess = opened.length - MOST_AGENT_TABS;
  if (excess <= 0) return [];
  const current = owned.reduce((a, b) => (a.usedAt > b.usedAt ? a : b));
  const working = current.members.find(({ id }) => id === current.target);
  const tabs = new Map((await queryTabs()).map((tab) => [tab.id, tab]));
  const victims: Tab[] = [];
  for (const { id } of opened.sort((a, b) => a.usedAt - b.usedAt)) {
    const tab = tabs.get(id);
    if (!tab || tab.active || id === working?.id || id === working?.openerId || (await mayHoldWork(tab))) continue;
    if (victims.push(tab) === excess) break;
  }
  const stillOpen = await closeOnPurpose(victims.map(({ id }) => id));
  return victims.filter(({ id }) => !stillOpen.includes(id));
}
