import { siteAt } from '../../policy/address.ts';
import { stringsIn } from '../../policy/mentions.ts';
import type { Call } from '../../protocol/parse-call.ts';
import type { Reply } from '../../protocol/reply.ts';
import { memberOf } from '../../browser/sessions/model.ts';
import { sessionOfTab } from '../../browser/sessions/state.ts';
import type { Asker } from './asker.ts';
import type { Sites } from './sites.ts';

/** The user opened it, and not an agent. */
export function isUsersTab(tabId: number): boolean {
  const session = sessionOfTab(tabId);
  return !session || !memberOf(session, tabId)?.openedByAgent;
}

const LISTS_USERS_TABS = new Set(['user_list', 'active', 'find_tab', 'attach_batch', 'tidy']);

/** Marks what a reply about tabs or sessions has shown of them. */
export async function noteTabsShown(
  { conversation }: Asker,
  sites: Sites,
  { tool, action }: Call,
  { data }: Reply,
): Promise<void> {
  if (tool !== 'browser_tab' && tool !== 'browser_session') return;
  const urls = stringsIn(data).filter((text) => /^https?:/.test(text));
  const isUnhanded = (url: string) => !conversation.standing.handed.includes(siteAt(url) ?? '');
  const takesOne = tool === 'browser_tab' && action === 'attach' && urls.some(isUnhanded);
  if (takesOne || LISTS_USERS_TABS.has(action)) return conversation.add('sources', '@tabs');
  if (action !== 'list' && action !== 'attach') return;
  // The tab list already stands for those of the user's tabs that were only grouped.
  const rows = Array.isArray(data.tabs) ? (data.tabs as { tab_id: number; url: string }[]) : [];
  const isListed = (tabId: number) => conversation.standing.sources.includes('@tabs') && isUsersTab(tabId);
  for (const { tab_id, url } of rows) if (!isListed(tab_id)) await sites.glimpse(url);
}
