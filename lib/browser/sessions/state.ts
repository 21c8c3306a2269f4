import {
  latest,
  memberOf,
  SESSIONS_KEY,
  type Loss,
  type LostSession,
  type Member,
  type Saved,
  type Session,
} from './model.ts';

const LOST_SESSIONS_KEPT = 20;
const LAZY_SAVE_MS = 500;

export const sessions = new Map<string, Session>();
export const lostSessions: LostSession[] = [];

/** Session storage outlives the worker but not the browser, which is just how long tab and group ids hold. */
export async function load(): Promise<void> {
  const { [SESSIONS_KEY]: saved } = await chrome.storage.session.get<Record<string, Saved>>(SESSIONS_KEY);
  for (const session of saved?.sessions ?? []) sessions.set(session.id, session);
  lostSessions.push(...(saved?.lost ?? []));
}

let lazySave: ReturnType<typeof setTimeout> | undefined;

export function save(): Promise<void> {
  clearTimeout(lazySave);
  lazySave = undefined;
  const saved: Saved = { sessions: [...sessions.values()], lost: lostSessions };
  return chrome.storage.session.set({ [SESSIONS_KEY]: saved });
}

/** For counters, and for what can be learnt again from Chrome. */
export function saveSoon(): void {
  lazySave ??= setTimeout(() => void save(), LAZY_SAVE_MS);
}

let lastTick = 0;

/** The time, but never the same twice, so that "most recently used" has no ties. */
export const tick = (): number => (lastTick = Math.max(Date.now(), lastTick + 1));

export const sessionOfTab = (tabId: number): Session | undefined =>
  sessions.values().find((session) => memberOf(session, tabId));

export const sessionOfGroup = (groupId: number): Session | undefined =>
  sessions.values().find((session) => session.groupId === groupId);

const letGoListeners: ((tabId: number) => void)[] = [];

/** Called for each tab that is no longer under an agent's control. */
export const onLetGo = (listener: (tabId: number) => void): void => void letGoListeners.push(listener);

export function letGo(members: Member[]): void {
  for (const member of members) {
    member.wasLeft = true;
    for (const listener of letGoListeners) listener(member.id);
  }
}

/** Forgets a tab. `how` says what happened to it, unless it was the owner's own doing. */
export function dropMember(session: Session, member: Member, how?: Loss['how']): void {
  letGo([member]);
  unlist(session, member, how);
}

/** As `dropMember`, for a tab that stays under control in another session. */
export function unlist(session: Session, member: Member, how?: Loss['how']): void {
  session.members = session.members.filter((other) => other !== member);
  if (session.members.every(({ loose }) => loose)) session.groupId = undefined;
  if (session.target === member.id) {
    const opener = memberOf(session, member.openerId);
    session.target = (opener ?? latest(session.members))?.id;
    // Pop-ups close themselves when they are done. Any other change of target must not pass unnoticed.
    if (how && !opener) session.loss ??= { tabId: member.id, how };
  }
  if (session.members.length === 0) {
    sessions.delete(session.id);
    const { id, owner, usedAt } = session;
    const wasCurrent = !sessions.values().some((other) => other.owner === owner && other.usedAt > usedAt);
    if (how && owner) lostSessions.unshift({ id, owner, wasCurrent, tabId: member.id, how });
    lostSessions.splice(LOST_SESSIONS_KEPT);
  }
  saveSoon();
}
