import { GROUP_COLORS, type GroupColor } from '../../protocol/specs/session.ts';
import { groupTabs, patiently } from './arrange.ts';
import type { Session } from './model.ts';

/** The colour that the fewest groups have. Grey comes last. */
export function rarestColor(taken: GroupColor[]): GroupColor {
  const uses = (color: GroupColor) => taken.filter((other) => other === color).length;
  return GROUP_COLORS.reduce((best, color) => (uses(color) < uses(best) ? color : best));
}

export async function paintGroup({ groupId, title, color }: Session): Promise<void> {
  if (groupId !== undefined) await patiently(() => chrome.tabGroups.update(groupId, { title, color }));
}

/** Puts tabs in the session's group, which is made in this window if there is none yet. */
export async function addToGroup(session: Session, tabIds: number[], windowId: number): Promise<void> {
  const { groupId } = session;
  session.groupId = await groupTabs(tabIds, groupId === undefined ? { windowId } : { groupId });
  if (groupId === undefined) await paintGroup(session);
}

export async function windowOfGroup({ groupId }: Session): Promise<number | undefined> {
  return groupId === undefined ? undefined : (await chrome.tabGroups.get(groupId)).windowId;
}
