import { resolveUrl } from '../../../browser/resolve-url.ts';
import { reachableSession } from '../../../browser/sessions/find.ts';
import { ready } from '../../../browser/sessions/follow.ts';
import { paintGroup } from '../../../browser/sessions/group.ts';
import { requireSession, targetTab, type Session } from '../../../browser/sessions/index.ts';
import { closeSession, draftSession, own, releaseSession } from '../../../browser/sessions/lifecycle.ts';
import { refuseIfBusy, takeTabs } from '../../../browser/sessions/membership.ts';
import { memberOf, statusFor } from '../../../browser/sessions/model.ts';
import { save, sessionOfTab, sessions } from '../../../browser/sessions/state.ts';
import { queryTabs, urlOf, usersTab } from '../../../browser/sessions/windows.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { sessionTool } from '../../../protocol/specs/session.ts';
import type { ActionContext } from '../../context.ts';
import type { Handlers } from '../../handler.ts';
import { loadPage, showPage } from '../navigate.ts';
import { confirmClosing } from '../tab/closing.ts';
import { boundTo, openInSession, titleFor } from '../tab/open.ts';
import { sessionRows } from '../tab/rows.ts';

const look = ({ id, title, color }: Session) => ({ session_id: id, title, color });

/** A named session need not be attached first. */
async function ownedOrAvailable({ caller, call }: ActionContext): Promise<Session> {
  await ready();
  const { conversationId } = caller;
  return call.session === undefined ? requireSession(conversationId) : reachableSession(conversationId, call.session);
}

async function restyle(session: Session, { title, color }: Partial<Pick<Session, 'title' | 'color'>>): Promise<void> {
  Object.assign(session, { title: title ?? session.title, color: color ?? session.color });
  await Promise.all([paintGroup(session), save()]);
}

export const sessionHandlers: Handlers<typeof sessionTool.actions> = {
  async create({ url: asked, title, color, background, keep_alive }, context) {
    const { conversationId, source } = context.caller;
    const url = asked === undefined ? undefined : resolveUrl(asked);
    if (url !== undefined) await context.gate.beforeVisit(url);
    const session = await draftSession(conversationId, {
      title: title ?? titleFor(url ?? ''),
      color,
      background: background ?? source === 'schedule',
      keepAlive: keep_alive ?? url === undefined,
    });
    if (url !== undefined) return openInSession(session, context, (inTab) => loadPage(inTab, url));
    await own(session, conversationId);
    return {
      data: { ...look(session), _hint: 'The group appears with its first tab: browser_tab attach_batch or open.' },
    };
  },

  async attach_current({ title, color, keep_alive: keepAlive }, context) {
    const { conversationId } = context.caller;
    const [tab] = await Promise.all([usersTab(), ready()]);
    refuseIfBusy(conversationId, tab.id);
    await context.gate.beforeUse({ tabId: tab.id, url: urlOf(tab) });
    // The user may have taken a while to answer.
    refuseIfBusy(conversationId, tab.id);
    let session = sessionOfTab(tab.id);
    if (session) {
      Object.assign(session, { target: tab.id, loss: undefined, keepAlive: keepAlive ?? session.keepAlive });
      await Promise.all([own(session, conversationId), restyle(session, { title, color })]);
    } else {
      session = await draftSession(conversationId, { title: title ?? titleFor(urlOf(tab)), color, keepAlive });
      const refusal = (await takeTabs(session, conversationId, [tab.id])).get(tab.id);
      if (refusal) throw refusal;
    }
    const outcome = await showPage(boundTo(context, session, await targetTab(session, tab.id)));
    return { ...outcome, data: { session_id: session.id, tab_id: tab.id, ...outcome.data } };
  },

  async list(_, { caller }) {
    await ready();
    const rows = [...sessions.values()].map((session) => ({
      ...look(session),
      status: statusFor(caller.conversationId, session),
      tab_count: session.members.length,
      ...(session.keepAlive && { keep_alive: true }),
    }));
    return { data: { sessions: rows } };
  },

  async attach(_, context) {
    if (context.call.session === undefined) {
      throw new ToolError('invalid_input', 'attach needs "session".', 'See browser_session list.');
    }
    const tabs = await queryTabs();
    await ready();
    const session = reachableSession(context.caller.conversationId, context.call.session);
    await own(session, context.caller.conversationId);
    return { data: { ...look(session), tabs: sessionRows(session, tabs) } };
  },

  async update(input, context) {
    const session = await ownedOrAvailable(context);
    await restyle(session, input);
    return { data: look(session) };
  },

  async release(_, context) {
    const session = await ownedOrAvailable(context);
    await releaseSession(session);
    return { data: { session_id: session.id, released: true } };
  },

  async close(_, context) {
    const session = await ownedOrAvailable(context);
    const opened = (await queryTabs()).filter(({ id }) => memberOf(session, id)?.openedByAgent);
    await confirmClosing(opened, context);
    // The user may have taken a while to answer.
    if (sessions.has(session.id)) reachableSession(context.caller.conversationId, session.id);
    const { closed, returned } = await closeSession(session);
    return { data: { session_id: session.id, tabs_closed: closed, tabs_returned: returned } };
  },
};
