import { exclusively } from './arrange.ts';
import { followFocus } from './focus.ts';
import { memberOf, NO_GROUP, type Loss } from './model.ts';
import { dropMember, load, saveSoon, sessionOfGroup, sessionOfTab, sessions } from './state.ts';

function drop(tabId: number, how: Loss['how']): void {
  const session = sessionOfTab(tabId);
  const member = session && memberOf(session, tabId);
  if (member) dropMember(session, member, member.closing ? undefined : how);
}

/** Makes our record agree with where the tab now is. The user has the last word on what is in a group. */
function reconcile({ id, groupId, discarded, frozen }: chrome.tabs.Tab): void {
  if (id === undefined) return;
  const session = sessionOfTab(id);
  const member = session && memberOf(session, id);
  const host = groupId === NO_GROUP ? undefined : sessionOfGroup(groupId);
  const asleep = discarded || frozen;
  if (member && (member.loose || host === session)) {
    member.asleep = asleep;
    return;
  }
  drop(id, 'taken out of the group');
  host?.members.push({ id, openedByAgent: false, usedAt: 0, asleep });
  if (host) saveSoon();
}

/** An event may describe the middle of one of our own moves, so the tab is looked at afresh once that is over. */
function lookAgain(tabId: number, groupId: number): void {
  const session = sessionOfTab(tabId);
  if (session ? session.groupId === groupId : !sessionOfGroup(groupId)) return;
  void exclusively(() => chrome.tabs.get(tabId).then(reconcile, () => {}));
}

function listen(): void {
  chrome.tabs.onRemoved.addListener((tabId) => drop(tabId, 'closed'));
  chrome.tabs.onCreated.addListener(({ id, groupId }) => id !== undefined && lookAgain(id, groupId));
  chrome.tabs.onUpdated.addListener((tabId, change, tab) => {
    if (change.groupId !== undefined) lookAgain(tabId, change.groupId);
    const session = sessionOfTab(tabId);
    const member = session && memberOf(session, tabId);
    if (member) member.asleep = tab.discarded || tab.frozen;
  });
  // Discarding a tab can give it a new id.
  chrome.tabs.onReplaced.addListener((newId, oldId) => {
    const session = sessionOfTab(oldId);
    if (!session) return;
    if (session.target === oldId) session.target = newId;
    for (const member of session.members) {
      if (member.id === oldId) Object.assign(member, { id: newId, asleep: true });
      if (member.openerId === oldId) member.openerId = newId;
    }
    saveSoon();
  });
  chrome.tabGroups.onUpdated.addListener(({ id, title, color }) => {
    const session = sessionOfGroup(id);
    if (!session || !title) return;
    Object.assign(session, { title, color });
    saveSoon();
  });
}

async function start(): Promise<void> {
  await load();
  listen();
  const tabs = await chrome.tabs.query({});
  followFocus(tabs);
  const open = new Set(tabs.map(({ id }) => id));
  for (const { members } of sessions.values()) for (const { id } of members) if (!open.has(id)) drop(id, 'closed');
  tabs.forEach(reconcile);
}

let starting: Promise<void> | undefined;

/** Loads the sessions, catches up with what happened while the worker was down, and follows the tabs from then on. */
export const ready = (): Promise<void> => (starting ??= start());
