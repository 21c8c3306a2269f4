import { Action } from '../browser/action.ts';
import { describeLocated, locate, type Located, type LocateOptions } from '../browser/locate.ts';
import type { Page } from '../browser/page.ts';
import { adoptPopup } from '../browser/sessions/index.ts';
import { settle } from '../browser/settle.ts';
import { showMark, showPage } from '../browser/show-page.ts';
import { hasCode, ToolError } from '../protocol/errors.ts';
import type { Target } from '../protocol/target.ts';
import { renderLine } from '../snapshot/line.ts';
import type { ActionContext } from './context.ts';
import type { Outcome } from './handler.ts';
import { stepListeners } from './step-listeners.ts';

/** An action that a dialog has cut short. Answering the dialog goes on with its report. */
export const interrupted = new WeakMap<Page, Action>();

/** Finds the element that an action is about to touch. */
export async function pick(
  context: ActionContext,
  action: Action,
  target: Target,
  options?: LocateOptions,
): Promise<Located> {
  const element = await locate(action.page, target, options);
  if (element.takenFor) action.data.target = element.takenFor;
  const describe = async () => {
    const line =
      context.caller.source === 'external' || context.parent ? undefined : await describeLocated(action.page, element);
    if (line) context.details.target ??= renderLine({ depth: 0, role: line.role, name: line.name ?? line.hint });
  };
  await Promise.all([describe(), ...stepListeners.map((listener) => listener.target?.(context, element))]);
  return element;
}

/** The pop-up becomes the target, and the reply shows it, which saves a call or two. */
async function followPopup(context: ActionContext, opener: Page, tabId: number, outcome: Outcome): Promise<Outcome> {
  const { url, title, ...data } = outcome.data;
  try {
    await adoptPopup(await context.session(), opener.tabId, tabId);
    const popup = await context.page({ tabId });
    await settle(popup, [], -1);
    const shown = await showPage(popup);
    return {
      ...shown,
      data: {
        ...data,
        ...shown.data,
        new_tab: tabId,
        _hint: `It is now the target; the opener is tab ${opener.tabId}.`,
      },
    };
  } catch (error) {
    if (hasCode(error, 'cancelled')) throw error;
    const isGone = !(await chrome.tabs.get(tabId).catch(() => undefined));
    const _hint = isGone ? 'The new tab has closed again.' : `A new tab opened. ${ToolError.from(error).message}`;
    return { ...outcome, data: { url, title, ...data, new_tab: tabId, _hint } };
  }
}

export async function perform(
  context: ActionContext,
  action: Action,
  steps: (action: Action) => Promise<void>,
): Promise<Outcome> {
  const { page } = action;
  try {
    const { popupTabId, ...outcome } = await action.perform(() => steps(action));
    return popupTabId === undefined ? outcome : await followPopup(context, page, popupTabId, outcome);
  } catch (error) {
    // A pop-up that closes itself when its button is pressed has done what was asked.
    if (!action.isCommitted || !hasCode(error, 'tab_closed')) throw error;
    return { data: { tab_closed: true, _hint: 'The tab closed. Take a snapshot of the one that is left.' } };
  } finally {
    if (page.dialogs.open) interrupted.set(page, action);
    else showMark(page);
  }
}

/** Runs steps on the call's tab as one action: settled, checked and reported. */
export async function interact(
  context: ActionContext,
  steps: (action: Action) => Promise<void>,
  kind?: 'scroll',
): Promise<Outcome> {
  return perform(context, new Action(await context.page(), kind), steps);
}
