import { enforceCap } from '../../../browser/sessions/cap.ts';
import { forgetLosses } from '../../../browser/sessions/find.ts';
import { findSession, type Session } from '../../../browser/sessions/index.ts';
import { draftSession } from '../../../browser/sessions/lifecycle.ts';
import { closeOnPurpose, openTab } from '../../../browser/sessions/membership.ts';
import { memberOf } from '../../../browser/sessions/model.ts';
import { siteOf } from '../../../browser/tidy/plan.ts';
import { hasCode } from '../../../protocol/errors.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { tabRow } from './rows.ts';

export const titleFor = (url: string): string => siteOf(url) || 'Tabwright';

/** The session that the call is for, or else the draft of a new one. */
export async function sessionOrDraft({ caller, call }: ActionContext, title: string): Promise<Session> {
  const found = await findSession(caller.conversationId, call.session);
  forgetLosses(caller.conversationId);
  return found ?? draftSession(caller.conversationId, { title, background: caller.source === 'schedule' });
}

/** Calls may run side by side, so one that has made a session or a tab does not rely on its still being the current one. */
export const boundTo = (context: ActionContext, session: Session, tabId: number): ActionContext => ({
  ...context,
  session: async () => session,
  page: (request) => context.page({ tabId, ...request }),
});

/** Opens a tab in the session and has `load` fill it. A tab that gets no page is not left behind. */
export async function openInSession(
  session: Session,
  context: ActionContext,
  load: (inTab: ActionContext) => Promise<Outcome>,
): Promise<Outcome> {
  const formerTarget = session.target;
  const tabId = await openTab(session);
  const discard = async () => {
    await closeOnPurpose([tabId]);
    if (memberOf(session, formerTarget)) session.target = formerTarget;
  };
  const outcome = await load(boundTo(context, session, tabId)).catch(async (error: unknown) => {
    const mayYetBeUsed = hasCode(error, 'dialog_open', 'page_unresponsive', 'timeout', 'cancelled');
    if (!mayYetBeUsed || (await chrome.tabs.get(tabId).catch(() => undefined))?.url === 'about:blank') await discard();
    throw error;
  });
  if (outcome.data.download && outcome.data.url === 'about:blank') {
    await discard();
    return { data: { download: outcome.data.download } };
  }
  const closed = (await enforceCap(session)).map(tabRow);
  const data = {
    session_id: session.id,
    tab_id: tabId,
    ...outcome.data,
    ...(closed.length && { closed_tabs: closed }),
  };
  return { ...outcome, data };
}
