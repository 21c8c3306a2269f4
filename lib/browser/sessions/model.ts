import type { GroupColor } from '../../protocol/specs/session.ts';

/** Where a tab stood before we moved it. */
export interface Place {
  windowId: number;
  index: number;
  /** With its look, because a group vanishes when its last tab leaves. */
  group?: { id: number; title?: string; color: GroupColor };
}

export interface Member {
  id: number;
  /** Only these are ever closed without asking. */
  openedByAgent: boolean;
  /** Where a tab of the user's goes back to. One that they put in the group themselves has no such place. */
  home?: Place;
  /** Stays outside the group: a pinned tab, or one in a pop-up or app window. */
  loose?: boolean;
  openerId?: number;
  usedAt: number;
  /** Frozen or discarded, so that it would not answer. */
  asleep?: boolean;
  /** It has been left to the user for a time, so what is typed in it may be theirs. */
  wasLeft?: boolean;
  /** The owner has asked for it to be closed. */
  closing?: boolean;
}

export interface Session {
  id: string;
  title: string;
  color: GroupColor;
  background: boolean;
  keepAlive: boolean;
  /** A conversation's id. Absent once released. */
  owner?: string;
  /** The owner has finished. It may carry on here later, unless another has attached by then. */
  ended?: { label?: string };
  /** Absent while no tab is in the group, for Chrome has no empty groups. */
  groupId?: number;
  members: Member[];
  target?: number;
  /** The target went away, and the owner has yet to be told. */
  loss?: Loss;
  usedAt: number;
  step: number;
  actionsUsed: string[];
}

export interface Loss {
  tabId: number;
  how: 'closed' | 'taken out of the group';
}

/** What is remembered of a session whose last tab went away, to tell its owner why. */
export interface LostSession extends Loss {
  id: string;
  owner: string;
  wasCurrent: boolean;
}

export const SESSIONS_KEY = 'sessions';

export interface Saved {
  sessions: Session[];
  lost: LostSession[];
}

export const NO_GROUP = -1;

export const memberOf = (session: Session, tabId: number | undefined): Member | undefined =>
  session.members.find(({ id }) => id === tabId);

export function statusFor(conversationId: string, { owner, ended }: Session): 'owned' | 'available' | 'busy' {
  if (owner === conversationId) return 'owned';
  return owner === undefined || ended ? 'available' : 'busy';
}

export const latest = <T extends { usedAt: number }>(items: T[]): T | undefined =>
  items.reduce<T | undefined>((best, item) => (best && best.usedAt > item.usedAt ? best : item), undefined);

/** Whether the Close or Keep question is open. */
export const awaitsAnswer = ({ ended, keepAlive }: Session): boolean => ended !== undefined && !keepAlive;
