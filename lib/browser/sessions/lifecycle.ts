import { ToolError } from '../../protocol/errors.ts';
import type { GroupColor } from '../../protocol/specs/session.ts';
import { forgetLosses, sessionsOf } from './find.ts';
import { ready } from './follow.ts';
import { rarestColor } from './group.ts';
import { closeOnPurpose, giveBack } from './membership.ts';
import { awaitsAnswer, type Session } from './model.ts';
import { letGo, save, sessions, tick } from './state.ts';

interface SessionOptions {
  title: string;
  color?: GroupColor;
  background?: boolean;
  keepAlive?: boolean;
}

/** Random, so that a name remembered from an earlier run of the browser is not that of a new session. */
function newId(): string {
  const id = `s${crypto.randomUUID().slice(0, 4)}`;
  return sessions.has(id) ? newId() : id;
}

/** It exists once it has a tab, or has been given to `own`. */
export async function draftSession(owner: string, options: SessionOptions): Promise<Session> {
  await ready();
  const { title, background = false, keepAlive = false } = options;
  const color =
    options.color ??
    rarestColor([...(await chrome.tabGroups.query({})), ...sessions.values()].map((group) => group.color));
  forgetLosses(owner);
  return {
    id: newId(),
    owner,
    title,
    color,
    background,
    keepAlive,
    members: [],
    usedAt: tick(),
    step: 0,
    actionsUsed: [],
  };
}

/** Makes it the conversation's current session. */
export function own(session: Session, owner: string): Promise<void> {
  if (session.owner !== owner) Object.assign(session, { step: 0, actionsUsed: [], loss: undefined });
  forgetLosses(owner);
  sessions.set(session.id, Object.assign(session, { owner, ended: undefined, usedAt: tick() }));
  return save();
}

export function releaseSession(session: Session): Promise<void> {
  Object.assign(session, { owner: undefined, ended: undefined });
  letGo(session.members);
  if (session.members.length === 0) sessions.delete(session.id);
  return save();
}

export function refuseToLeave(tabIds: number[]): ToolError {
  const message = `Tab ${tabIds.join(', ')} is still open: its page asks whether to leave, and may hold unsaved changes.`;
  return new ToolError('dialog_open', message, 'Answer with browser_page dialog, or leave it to the user.');
}

export async function closeSession(session: Session): Promise<{ closed: number; returned: number }> {
  const opened = session.members.filter(({ openedByAgent }) => openedByAgent).map(({ id }) => id);
  const borrowed = session.members.filter(({ openedByAgent }) => !openedByAgent);
  const stillOpen = await closeOnPurpose(opened);
  await giveBack(session, borrowed);
  if (stillOpen.length) throw refuseToLeave(stillOpen);
  sessions.delete(session.id);
  await save();
  return { closed: opened.length, returned: borrowed.length };
}

let putQuestion: ((session: Session) => void) | undefined;

export const onQuestion = (listener: typeof putQuestion): void => void (putQuestion = listener);

/**
 * Frees a conversation's sessions for others, and puts the Close or Keep question for those without `keep_alive`.
 * If the conversation goes on after all, it carries on in them. `label` names an external agent on the card.
 */
export async function endConversation(conversationId: string, label?: string): Promise<void> {
  await ready();
  for (const session of sessionsOf(conversationId)) {
    session.ended ??= { label };
    letGo(session.members);
    if (session.members.length === 0) sessions.delete(session.id);
    else if (awaitsAnswer(session)) putQuestion?.(session);
  }
  await save();
}

/** The user's answer. It is void if a conversation has taken the session up since the question was put. */
export async function closeOrKeep(sessionId: string, answer: 'close' | 'keep'): Promise<void> {
  await ready();
  const session = sessions.get(sessionId);
  if (!session?.ended) return;
  session.keepAlive = true;
  await save();
  // A page that asks whether to leave is showing that to the user now.
  if (answer === 'close') await closeSession(session).catch(() => {});
}
