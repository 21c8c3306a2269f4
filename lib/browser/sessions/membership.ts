import { ToolError } from '../../protocol/errors.ts';
import { exclusively, groupTabs, patiently, ungroupTabs } from './arrange.ts';
import { addToGroup, windowOfGroup } from './group.ts';
import { memberOf, NO_GROUP, statusFor, type Member, type Place, type Session } from './model.ts';
import { dropMember, save, sessionOfTab, sessions, tick, unlist } from './state.ts';
import {
  closeTabs,
  createBlankTab,
  isOffLimits,
  moveBetweenGroups,
  queryTabs,
  unknownTab,
  usersWindowId,
  type Tab,
} from './windows.ts';

/** Opens about:blank in the session's group, as its target. */
export function openTab(session: Session): Promise<number> {
  return exclusively(async () => {
    const tab = await createBlankTab((await windowOfGroup(session)) ?? (await usersWindowId()), !session.background);
    try {
      await addToGroup(session, [tab.id], tab.windowId);
    } catch (error) {
      await closeTabs([tab.id]);
      throw error;
    }
    session.members.push({ id: tab.id, openedByAgent: true, usedAt: tick() });
    sessions.set(session.id, Object.assign(session, { target: tab.id, loss: undefined }));
    await save();
    return tab.id;
  });
}

export function refuseIfBusy(conversationId: string, tabId: number): void {
  const holder = sessionOfTab(tabId);
  if (holder && statusFor(conversationId, holder) === 'busy') {
    throw new ToolError('session_busy', `Another conversation is using tab ${tabId}.`, 'Open its URL in a new tab.');
  }
}

function placeOf({ windowId, index, groupId }: Tab, groups: chrome.tabGroups.TabGroup[]): Place {
  const group = groups.find(({ id }) => id === groupId);
  return { windowId, index, group: group && { id: group.id, title: group.title, color: group.color } };
}

/** Moves open tabs into the session. Resolves to why any were left where they are, by tab id. */
export function takeTabs(session: Session, conversationId: string, ids: number[]): Promise<Map<number, ToolError>> {
  return exclusively(async () => {
    const [all, groupable, groups] = await Promise.all([
      queryTabs(),
      queryTabs({ windowType: 'normal', pinned: false }),
      chrome.tabGroups.query({}),
    ]);
    const byId = new Map(all.map((tab) => [tab.id, tab]));
    const refusals = new Map<number, ToolError>();
    const taken: Tab[] = [];
    for (const id of new Set(ids)) {
      const tab = byId.get(id);
      try {
        if (!tab || isOffLimits(tab)) throw unknownTab(id);
        refuseIfBusy(conversationId, id);
        if (!memberOf(session, id)) taken.push(tab);
      } catch (error) {
        refusals.set(id, ToolError.from(error));
      }
    }
    const canMove = new Set(groupable.map(({ id }) => id));
    const moving = taken.filter(({ id }) => canMove.has(id));
    if (moving[0]) {
      const movingIds = moving.map(({ id }) => id);
      await addToGroup(session, movingIds, moving[0].windowId);
    }
    for (const tab of taken) {
      const holder = sessionOfTab(tab.id);
      const earlier = holder && memberOf(holder, tab.id);
      if (earlier) unlist(holder, earlier, holder.target === tab.id ? 'taken out of the group' : undefined);
      const loose = !canMove.has(tab.id);
      const fresh = { id: tab.id, openedByAgent: false, loose, home: loose ? undefined : placeOf(tab, groups) };
      session.members.push({ ...(earlier ?? fresh), usedAt: tick(), asleep: tab.discarded || tab.frozen });
      session.target ??= tab.id;
    }
    if (session.members.length) sessions.set(session.id, session);
    await save();
    return refusals;
  });
}

/** `remade` has the new ids of the user's groups that vanished when their last tab was taken. */
async function sendHome(tabId: number, { windowId, index, group }: Place, remade: Map<number, number>): Promise<void> {
  const groupId = group && (remade.get(group.id) ?? group.id);
  const mates = groupId === undefined ? [] : await queryTabs({ groupId });
  if (groupId !== undefined && mates.length) {
    await groupTabs([tabId], { groupId });
    const places = (await queryTabs({ groupId })).map((tab) => tab.index);
    const within = Math.min(Math.max(index, Math.min(...places)), Math.max(...places));
    await patiently(() => chrome.tabs.move(tabId, { index: within }));
    return;
  }
  await moveBetweenGroups(tabId, windowId, index);
  if (!group) return;
  const newId = await groupTabs([tabId], { windowId });
  remade.set(group.id, newId);
  await chrome.tabGroups.update(newId, { title: group.title, color: group.color });
}

/** Takes tabs out of the session and leaves them open, the user's where they were. */
export function giveBack(session: Session, members: Member[]): Promise<void> {
  return exclusively(async () => {
    const leaving = members.filter((member) => session.members.includes(member));
    await ungroupTabs(leaving.filter(({ loose }) => !loose).map(({ id }) => id));
    for (const member of leaving) dropMember(session, member);
    const homebound = leaving.flatMap(({ id, home }) => (home ? [{ id, home }] : []));
    homebound.sort((a, b) => a.home.index - b.home.index);
    // From the end of the strip, each move leaves the tabs that are already home in place.
    if (homebound.length > 1)
      await patiently(() =>
        chrome.tabs.move(
          homebound.map(({ id }) => id),
          { index: -1 },
        ),
      );
    const remade = new Map<number, number>();
    // Its window may have closed, and then it stays where it is.
    for (const { id, home } of homebound) await sendHome(id, home, remade).catch(() => {});
    await save();
  });
}

/** Closes tabs on the owner's word, so that their going is no surprise to it. Resolves to those still open. */
export async function closeOnPurpose(tabIds: number[]): Promise<number[]> {
  const members = tabIds.flatMap((id) => sessionOfTab(id)?.members.filter((member) => member.id === id) ?? []);
  for (const member of members) member.closing = true;
  const stillOpen = await closeTabs(tabIds);
  for (const member of members) {
    const session = sessionOfTab(member.id);
    if (stillOpen.includes(member.id)) member.closing = false;
    else if (session) dropMember(session, member);
  }
  await save();
  return stillOpen;
}

/** `index` counts within the tab's group, or else its window; -1 is the end. Resolves to where it now is. */
export function moveTab({ id, groupId, windowId }: Tab, index: number): Promise<number> {
  return exclusively(async () => {
    const wanted = index < 0 ? Infinity : index;
    const where = groupId === NO_GROUP ? { windowId } : { groupId };
    if (groupId === NO_GROUP) await moveBetweenGroups(id, windowId, wanted);
    else {
      const mates = await queryTabs(where);
      const place = mates[Math.min(wanted, mates.length - 1)]?.index ?? 0;
      await patiently(() => chrome.tabs.move(id, { index: place }));
    }
    return (await queryTabs(where)).findIndex((tab) => tab.id === id);
  });
}
