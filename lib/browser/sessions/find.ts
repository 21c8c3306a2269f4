import { ToolError } from '../../protocol/errors.ts';
import { ready } from './follow.ts';
import { latest, memberOf, statusFor, type Loss, type Session } from './model.ts';
import { lostSessions, saveSoon, sessions, tick } from './state.ts';
import { wake } from './wake.ts';

const OPEN_ONE = 'Open a page with navigate, or take the current tab with browser_session attach_current.';

const lossError = ({ tabId, how }: Loss, hint: string) => new ToolError('tab_closed', `Tab ${tabId} was ${how}.`, hint);

export const sessionsOf = (conversationId: string): Session[] =>
  [...sessions.values()].filter(({ owner }) => owner === conversationId);

/** The session of that name, if the conversation owns it or could. */
export function reachableSession(conversationId: string, id: string): Session {
  const session = sessions.get(id);
  if (!session) {
    const lost = lostSessions.find((other) => other.id === id && other.owner === conversationId);
    if (lost) throw lossError(lost, `That ended session ${id}; leave "session" out. ${OPEN_ONE}`);
    throw new ToolError('no_session', `There is no session "${id.slice(0, 40)}".`, 'See browser_session list.');
  }
  if (statusFor(conversationId, session) === 'busy') {
    throw new ToolError('session_busy', `Session ${id} belongs to another conversation.`, 'Create one of your own.');
  }
  return session;
}

/** The named session, else the one that the conversation used last. Either becomes its current one. */
export async function findSession(conversationId: string, id?: string): Promise<Session | undefined> {
  await ready();
  const session = id === undefined ? latest(sessionsOf(conversationId)) : reachableSession(conversationId, id);
  if (!session) return undefined;
  if (session.owner !== conversationId) {
    throw new ToolError('no_session', `Session ${id} is not attached.`, 'Resume it with browser_session attach.');
  }
  session.usedAt = tick();
  session.ended = undefined;
  saveSoon();
  return session;
}

/** The conversation has moved on, so need not be told that its session was lost. */
export function forgetLosses(conversationId: string): void {
  for (const lost of lostSessions) if (lost.owner === conversationId) lost.wasCurrent = false;
}

export async function requireSession(conversationId: string, id?: string): Promise<Session> {
  const session = await findSession(conversationId, id);
  const lost = lostSessions.find(({ owner, wasCurrent }) => owner === conversationId && wasCurrent);
  if (!session) throw lost ? lossError(lost, OPEN_ONE) : new ToolError('no_session', 'No page is open.', OPEN_ONE);
  if (!lost) return session;
  forgetLosses(conversationId);
  // With its current session gone, a call must not fall through to a page of an older one unannounced.
  if (id === undefined) throw lossError(lost, `That ended session ${lost.id}. The current one is now ${session.id}.`);
  return session;
}

/** The tab that a call acts on, awake. Never one outside the session. */
export async function targetTab(session: Session, tab?: number): Promise<number> {
  const { loss } = session;
  if (loss && (tab === undefined || tab === loss.tabId)) {
    session.loss = undefined;
    const next = session.target === undefined ? OPEN_ONE : `The target is now tab ${session.target}. Look at it first.`;
    throw lossError(loss, next);
  }
  const member = memberOf(session, tab ?? session.target);
  if (!member) {
    throw tab === undefined
      ? new ToolError('no_tab', `Session ${session.id} has no target tab.`, 'Use browser_tab open, attach or activate.')
      : new ToolError('no_tab', `Tab ${tab} is not in session ${session.id}.`, 'See browser_tab list, or attach it.');
  }
  member.usedAt = tick();
  if (member.asleep) await wake(member);
  return member.id;
}

export function noteUse(session: Session, action: string, isInteraction: boolean) {
  const isFirstUse = !session.actionsUsed.includes(action);
  if (isFirstUse) session.actionsUsed.push(action);
  if (isInteraction) session.step++;
  saveSoon();
  return { step: session.step, isFirstUse };
}
