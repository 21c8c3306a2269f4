import { siteAt } from '../../policy/address.ts';
import { stringsIn } from '../../policy/mentions.ts';
import type { Call } from '../../protocol/parse-call.ts';
import type { Reply } from '../../protocol/reply.ts';
import { memberOf } from '../../browser/sessions/model.ts';
import { sessionOfTab } from '../../browser/sessions/state.ts';

/** The user opened it, and not an agent. */
export function isUsersTab(tabId: number): boolean {
  const session = sessionOfTab(tabId);
  return !session || !memberOf(session, tabId)?.openedByAgent;
}

/** Whether a reply tells of tabs of the user's that they did not hand over. */
export function showsUsersTabs({ tool, action }: Call, { data }: Reply, handed: string[]): boolean {
  if (tool !== 'browser_tab') return false;
  if (action !== 'attach') return ['user_list', 'active', 'find_tab', 'attach_batch', 'tidy'].includes(action);
  return stringsIn(data).some((text) => /^https?:/.test(text) && !handed.includes(siteAt(text) ?? ''));
}
