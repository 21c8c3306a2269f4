import { exclusively } from './arrange.ts';
import { giveFocusBack } from './focus.ts';
import { addToGroup } from './group.ts';
import { memberOf, type Session } from './model.ts';
import { save, sessionOfTab, sessions, tick } from './state.ts';

/** A tab that an action opened joins the session as its target. When it closes, the opener is the target again. */
export function adoptPopup(session: Session, openerTabId: number, tabId: number): Promise<void> {
  return exclusively(async () => {
    // Chrome puts a new tab in its opener's group, so it may already be listed, as one that the user added.
    const listed = memberOf(session, tabId);
    if (listed?.openedByAgent || listed?.home || !sessions.has(session.id)) return;
    if (!listed && sessionOfTab(tabId)) return;
    const tab = await chrome.tabs.get(tabId).catch(() => undefined);
    if (!tab) return;
    const loose = (await chrome.windows.get(tab.windowId)).type !== 'normal';
    session.members = session.members.filter((member) => member !== listed);
    session.members.push({ id: tabId, openedByAgent: true, openerId: openerTabId, loose, usedAt: tick() });
    session.target = tabId;
    // It may close itself at any moment.
    await Promise.allSettled([
      giveFocusBack(tab, loose),
      !loose && tab.groupId !== session.groupId && addToGroup(session, [tabId], tab.windowId),
    ]);
    await save();
  });
}
