import { ToolError } from '../../protocol/errors.ts';
import { exclusively, patiently, ungroupTabs } from '../sessions/arrange.ts';
import { NO_GROUP } from '../sessions/model.ts';
import { queryTabs, usersWindowId, type Tab } from '../sessions/windows.ts';
import { lastTidy, TIDY_KEY } from './record.ts';

/** Sends each loose tab and each group to the end in turn, which never drops a tab into the middle of a group. */
async function restoreOrder(tabs: Tab[], rankOf: Map<number, number>): Promise<void> {
  const rank = ({ id }: Tab) => rankOf.get(id) ?? rankOf.size;
  const wanted = tabs.toSorted((a, b) => rank(a) - rank(b));
  const firstAstray = wanted.findIndex((tab, index) => tab !== tabs[index]);
  const movedGroups = new Set<number>();
  for (const { id, groupId } of firstAstray < 0 ? [] : wanted.slice(firstAstray)) {
    if (movedGroups.has(groupId)) continue;
    if (groupId !== NO_GROUP) movedGroups.add(groupId);
    const move = (): Promise<unknown> =>
      groupId === NO_GROUP ? chrome.tabs.move(id, { index: -1 }) : chrome.tabGroups.move(groupId, { index: -1 });
    // One that the user has just closed needs no place.
    await patiently(move).catch(() => {});
  }
}

/** Reverses the last tidy-up, and leaves alone what the user has rearranged or opened since. */
export function undoTidy(): Promise<{ ungrouped: number; reopened: number }> {
  return exclusively(async () => {
    const record = await lastTidy();
    if (!record) throw new ToolError('no_effect', 'There is no tidy-up to undo.', 'Only the last one can be, once.');
    const open = await queryTabs({ windowType: 'normal' });
    const groupOf = new Map(record.groups.flatMap(({ id, tabs }) => tabs.map((tab) => [tab, id])));
    const grouped = open.filter(({ id, groupId }) => groupOf.get(id) === groupId).map(({ id }) => id);
    await ungroupTabs(grouped);

    const rankOf = new Map(record.order.map((id, index) => [id, index]));
    const missing = record.closed.filter(({ id }) => !open.some((tab) => tab.id === id));
    for (const { id, url, windowId: oldWindow } of missing) {
      const windowId = open.some((tab) => tab.windowId === oldWindow) ? oldWindow : await usersWindowId();
      const tab = (await patiently(() => chrome.tabs.create({ url, windowId, active: false }))) as Tab;
      rankOf.set(tab.id, rankOf.get(id) ?? 0);
    }
    await chrome.storage.session.remove(TIDY_KEY);
    const unpinned = await queryTabs({ windowType: 'normal', pinned: false });
    for (const tabs of Map.groupBy(unpinned, ({ windowId }) => windowId).values()) await restoreOrder(tabs, rankOf);
    return { ungrouped: grouped.length, reopened: missing.length };
  });
}
