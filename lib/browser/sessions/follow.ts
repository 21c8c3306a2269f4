import { exclusively } from './arrange.ts';
import { followFocus, type Subscribe } from './focus.ts';
import { awaitsAnswer, memberOf, NO_GROUP, type Loss, type Session } from './model.ts';
import { dropMember, load, saveSoon, sessionOfGroup, sessionOfTab, sessions } from './state.ts';

/** Two of these are well within the 30 s after which Chrome ends an idle worker. */
const IDLE_CHECK_MS = 10_000;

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

function listen(on: Subscribe): void {
  on(chrome.tabs.onRemoved, (tabId) => drop(tabId, 'closed'));
  on(chrome.tabs.onCreated, ({ id, groupId }) => id !== undefined && lookAgain(id, groupId));
  on(chrome.tabs.onUpdated, (tabId, change, tab) => {
    if (change.groupId !== undefined) lookAgain(tabId, change.groupId);
    const session = sessionOfTab(tabId);
    const member = session && memberOf(session, tabId);
    if (member) member.asleep = tab.discarded || tab.frozen;
  });
  // Discarding a tab can give it a new id.
  on(chrome.tabs.onReplaced, (newId, oldId) => {
    const session = sessionOfTab(oldId);
    if (!session) return;
    if (session.target === oldId) session.target = newId;
    for (const member of session.members) {
      if (member.id === oldId) Object.assign(member, { id: newId, asleep: true });
      if (member.openerId === oldId) member.openerId = newId;
    }
    saveSoon();
  });
  on(chrome.tabGroups.onUpdated, ({ id, title, color }) => {
    const session = sessionOfGroup(id);
    if (!session || !title) return;
    Object.assign(session, { title, color });
    saveSoon();
  });
}

let loading: Promise<void> | undefined;
let following: Promise<void> | undefined;
let wasAsked = false;

const needsFollowing = (session: Session) => (session.owner !== undefined && !session.ended) || awaitsAnswer(session);

/** Chrome would otherwise wake the worker for every tab that the user loads or switches to, for good. */
function stopWhenIdle(subscriptions: DisposableStack): void {
  const timer = setInterval(() => {
    if (!wasAsked && !sessions.values().some(needsFollowing)) subscriptions.dispose();
    wasAsked = false;
  }, IDLE_CHECK_MS);
  subscriptions.defer(() => {
    clearInterval(timer);
    following = undefined;
  });
}

async function follow(): Promise<void> {
  await (loading ??= load());
  const subscriptions = new DisposableStack();
  const on: Subscribe = (event, listener) => {
    event.addListener(listener);
    subscriptions.defer(() => event.removeListener(listener));
  };
  listen(on);
  stopWhenIdle(subscriptions);
  const tabs = await chrome.tabs.query({});
  followFocus(tabs, on);
  tabs.forEach(reconcile);
  const open = new Set(tabs.map(({ id }) => id));
  for (const { members } of sessions.values()) for (const { id } of members) if (!open.has(id)) drop(id, 'closed');
}

/** Loads the sessions, catches up with what happened to their tabs unobserved, and follows the tabs from then on. */
export function ready(): Promise<void> {
  wasAsked = true;
  return (following ??= follow());
}
