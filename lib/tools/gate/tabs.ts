import { memberOf } from '../../browser/sessions/model.ts';
import { sessionOfTab } from '../../browser/sessions/state.ts';

/** The user opened it, and not an agent. */
export function isUsersTab(tabId: number): boolean {
  const session = sessionOfTab(tabId);
  return !session || memberOf(session, tabId)?.home !== undefined;
}
