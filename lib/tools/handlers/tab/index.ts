import { resolveUrl } from '../../../browser/resolve-url.ts';
import { patiently } from '../../../browser/sessions/arrange.ts';
import { ready } from '../../../browser/sessions/follow.ts';
import { requireSession, targetTab, type Session } from '../../../browser/sessions/index.ts';
import { own, refuseToLeave } from '../../../browser/sessions/lifecycle.ts';
import { closeOnPurpose, giveBack, moveTab, refuseIfBusy, takeTabs } from '../../../browser/sessions/membership.ts';
import { memberOf } from '../../../browser/sessions/model.ts';
import { sessionOfTab } from '../../../browser/sessions/state.ts';
import { getTab, urlOf } from '../../../browser/sessions/windows.ts';
import { tidyTabs } from '../../../browser/tidy/tidy.ts';
import { undoTidy } from '../../../browser/tidy/undo.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { tabTool } from '../../../protocol/specs/tab.ts';
import type { ActionContext } from '../../context.ts';
import type { Handlers } from '../../handler.ts';
import { loadPage } from '../navigate.ts';
import { confirmClosing } from './closing.ts';
import { lookHandlers } from './look.ts';
import { openInSession, sessionOrDraft, titleFor } from './open.ts';
import { preview } from './preview.ts';
import { tabRow } from './rows.ts';

/** A tab id says which of the conversation's sessions is meant. */
async function sessionHolding(tabId: number, { caller, call }: ActionContext): Promise<Session> {
  await ready();
  const holder = sessionOfTab(tabId);
  const isOwn = holder?.owner === caller.conversationId;
  return requireSession(caller.conversationId, call.session ?? (isOwn ? holder.id : undefined));
}

async function retarget(session: Session, tabId: number, { caller }: ActionContext): Promise<void> {
  Object.assign(session, { target: tabId, loss: undefined });
  await own(session, caller.conversationId);
}

export const tabHandlers: Handlers<typeof tabTool.actions> = {
  ...lookHandlers,
  preview,

  async open({ url: asked }, context) {
    const url = resolveUrl(asked);
    await context.gate.beforeVisit(url);
    return openInSession(await sessionOrDraft(context, titleFor(url)), context, (inTab) => loadPage(inTab, url));
  },

  async activate({ tab }, context) {
    const session = await sessionHolding(tab, context);
    const tabId = await targetTab(session, tab);
    await retarget(session, tabId, context);
    if (!session.background) await patiently(() => chrome.tabs.update(tabId, { active: true }));
    return { data: { session_id: session.id, ...tabRow(await getTab(tabId)) } };
  },

  async close({ tab, tabs = [] }, context) {
    const { conversationId } = context.caller;
    await ready();
    const ids = [...new Set(tab === undefined ? tabs : [tab, ...tabs])];
    if (ids.length === 0) ids.push(await targetTab(await context.session()));
    const doomed = await Promise.all(ids.map(getTab));
    const refuseBusy = () => ids.forEach((id) => refuseIfBusy(conversationId, id));
    refuseBusy();
    await confirmClosing(doomed, context);
    refuseBusy();
    const session = ids.map(sessionOfTab).find((holder) => holder?.owner === conversationId);
    const stillOpen = await closeOnPurpose(ids);
    if (stillOpen.length) throw refuseToLeave(stillOpen);
    return {
      data: { closed: ids, ...(session?.members.length && { session_id: session.id, target: session.target }) },
    };
  },

  async attach({ tab: tabId }, context) {
    const [tab] = await Promise.all([getTab(tabId), ready()]);
    const session = await sessionOrDraft(context, titleFor(urlOf(tab)));
    const refusal = (await takeTabs(session, context.caller.conversationId, [tabId])).get(tabId);
    if (refusal) throw refusal;
    await retarget(session, tabId, context);
    return { data: { session_id: session.id, ...tabRow(tab) } };
  },

  async attach_batch({ tabs }, context) {
    const session = await sessionOrDraft(context, titleFor(''));
    const refusals = await takeTabs(session, context.caller.conversationId, tabs);
    const attached = new Set(tabs).size - refusals.size;
    const [first] = refusals.values();
    if (first && attached === 0) throw first;
    const skipped = [...refusals].map(([tab_id, { code }]) => ({ tab_id, error: code }));
    return { data: { session_id: session.id, attached, ...(first && { skipped }) } };
  },

  async detach({ tab }, context) {
    const session = await sessionHolding(tab, context);
    const member = memberOf(session, tab);
    if (!member) throw new ToolError('no_tab', `Tab ${tab} is not in session ${session.id}.`, 'See browser_tab list.');
    await giveBack(session, [member]);
    return {
      data: { detached: tab, ...(session.members.length && { session_id: session.id, target: session.target }) },
    };
  },

  async move({ tab: tabId, index }, { caller }) {
    const [tab] = await Promise.all([getTab(tabId), ready()]);
    refuseIfBusy(caller.conversationId, tabId);
    return { data: { tab_id: tabId, index: await moveTab(tab, index) } };
  },

  async tidy({ groups, undo }, { caller: { source, signal } }) {
    if (undo) return { data: await undoTidy() };
    const done = await tidyTabs({ groups, useModel: source !== 'external', signal });
    const count = (cause: string) => done.closed.filter(({ why }) => why === cause).length;
    const data = {
      groups: done.groups.map(({ title, color, tabs }) => ({ title, color, tab_count: tabs.length })),
      duplicates_closed: count('duplicate'),
      blank_closed: count('blank'),
      _hint: "Pinned tabs and the user's own groups were left alone. tidy with undo reverses it.",
    };
    return { data };
  },
};
