import { sessionsOf } from '../../../browser/sessions/find.ts';
import { ready } from '../../../browser/sessions/follow.ts';
import { findSession, requireSession, targetTab } from '../../../browser/sessions/index.ts';
import { sessionOfTab } from '../../../browser/sessions/state.ts';
import { getTab, isOffLimits, queryTabs, urlOf, usersTab, type Tab } from '../../../browser/sessions/windows.ts';
import type { tabTool } from '../../../protocol/specs/tab.ts';
import type { Handlers } from '../../handler.ts';
import { sessionRows, tabList, tabRow } from './rows.ts';

async function usersRows(tabs: Tab[]) {
  const groups = new Map((await chrome.tabGroups.query({})).map(({ id, title }) => [id, title ?? '']));
  return tabs
    .filter((tab) => !isOffLimits(tab) && !sessionOfTab(tab.id))
    .map((tab) => ({
      ...tabRow(tab),
      ...(tab.active && { active: true }),
      ...(tab.pinned && { pinned: true }),
      ...(groups.has(tab.groupId) && { group: groups.get(tab.groupId) }),
    }));
}

const conversationRows = (conversationId: string, tabs: Tab[]) =>
  sessionsOf(conversationId).flatMap((session) =>
    sessionRows(session, tabs).map((row) => ({ ...row, session_id: session.id })),
  );

const allTabs = () => ready().then(() => queryTabs());

export const lookHandlers = {
  async list(_, { caller: { conversationId }, call }) {
    const tabs = await allTabs();
    const [only, ...others] = call.session
      ? [await requireSession(conversationId, call.session)]
      : sessionsOf(conversationId);
    if (only && others.length === 0) return tabList(sessionRows(only, tabs), { session_id: only.id });
    return tabList(
      conversationRows(conversationId, tabs),
      only ? {} : { _hint: "For the user's tabs, use user_list." },
    );
  },

  user_list: async () => tabList(await usersRows(await allTabs())),

  async active(_, { caller, call }) {
    const session = await findSession(caller.conversationId, call.session);
    if (session) return { data: { session_id: session.id, ...tabRow(await getTab(await targetTab(session))) } };
    const { id } = await usersTab();
    return { data: { ...tabRow(await getTab(id)), _hint: 'To work in it, use browser_session attach_current.' } };
  },

  async find_tab({ url }, { caller }) {
    const wanted = url.toLowerCase();
    const found = (await allTabs()).filter((tab) => `${urlOf(tab)}\n${tab.title}`.toLowerCase().includes(wanted));
    const rows = [...conversationRows(caller.conversationId, found), ...(await usersRows(found))];
    return tabList(rows, { found: rows.length > 0 });
  },
} satisfies Partial<Handlers<typeof tabTool.actions>>;
