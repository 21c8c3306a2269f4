import { Action } from '../../browser/action.ts';
import type { Page } from '../../browser/page.ts';
import { resolveUrl } from '../../browser/resolve-url.ts';
import { findSession, targetTab } from '../../browser/sessions/index.ts';
import { showMark, showPage as show } from '../../browser/show-page.ts';
import { check, DEFAULT_WAIT_MS, poll } from '../../browser/wait.ts';
import { shorten } from '../../page/text.ts';
import { hasCode, ToolError } from '../../protocol/errors.ts';
import type { pageMoveActions } from '../../protocol/specs/page-move.ts';
import { sleep } from '../../protocol/waiting.ts';
import type { ActionContext } from '../context.ts';
import type { Handlers, Outcome } from '../handler.ts';
import { perform } from '../interact.ts';

const ATTACH_TRIES = 40;

/** The first chunk of the call's tab. */
export async function showPage(context: ActionContext): Promise<Outcome> {
  const page = await context.page();
  return show(page).finally(() => showMark(page));
}

/** Leaves the present page, whatever state it is in, and shows the next. */
async function leave(
  context: ActionContext,
  page: Page,
  start: (action: Action) => Promise<unknown>,
): Promise<Outcome> {
  if (page.dialogs.open) await page.dialogs.answer(false);
  await page.makeWayForNavigation();
  return perform(context, new Action(page), async (action) => {
    action.watch();
    action.isCommitted = true;
    page.navigation.enter('asked');
    await start(action);
  });
}

/** The debugger may not attach to the browser's own pages, such as a new tab, so the tab goes by way of a blank one. */
async function pageToLeave(context: ActionContext): Promise<Page> {
  for (let tries = 0; ; tries++) {
    try {
      return await context.page({ asIs: true });
    } catch (error) {
      if (!hasCode(error, 'cannot_attach') || tries === ATTACH_TRIES) throw error;
      if (tries === 0)
        await chrome.tabs.update(await targetTab(await context.session(), context.call.tab), { url: 'about:blank' });
      await sleep(50, context.caller.signal);
    }
  }
}

export async function loadPage(context: ActionContext, typed: string): Promise<Outcome> {
  const url = resolveUrl(typed);
  await context.gate.beforeVisit(url);
  const page = await pageToLeave(context);
  return leave(context, page, async ({ effects }) => {
    const { documents } = page.navigation;
    const { errorText, isDownload } = await page.cdp.work('Page.navigate', { url }).catch(async (error: unknown) => {
      if (page.navigation.stage !== 'fetching' || page.navigation.patience > 0) throw error;
      return { errorText: undefined, isDownload: undefined };
    });
    if (isDownload && effects) effects.expectsDownload = true;
    // Any other failure brings up an error page, which is reported in its turn.
    if (errorText === 'net::ERR_ABORTED' && !isDownload && page.navigation.documents === documents) {
      throw new ToolError(
        'navigation_failed',
        `${shorten(url, 300)} gave no page to show.`,
        'The tab is where it was.',
      );
    }
  });
}

async function goInHistory(context: ActionContext, go: 'back' | 'forward' | 'reload'): Promise<Outcome> {
  const page = await context.page({ asIs: true });
  const { currentIndex, entries } = await page.cdp.send('Page.getNavigationHistory');
  const entry = entries[currentIndex + { back: -1, forward: 1, reload: 0 }[go]];
  if (!entry) throw new ToolError('navigation_failed', `There is no page to go ${go} to.`, 'Navigate to a URL.');
  await context.gate.beforeUse({ tabId: page.tabId, url: entry.url });
  return leave(context, page, () =>
    go === 'reload'
      ? page.cdp.work('Page.reload')
      : page.cdp.work('Page.navigateToHistoryEntry', { entryId: entry.id }),
  );
}

async function hasLoaded(page: Page, load: string): Promise<boolean> {
  const state = await page.main.call('readyState');
  if (load === 'domcontentloaded') return state !== 'loading';
  return state === 'complete' && (load === 'load' || !page.traffic.isBusy);
}

export const navigateHandlers: Handlers<Pick<typeof pageMoveActions, 'navigate' | 'wait'>> = {
  async navigate({ url, go }, context) {
    if (go && url === undefined) return goInHistory(context, go);
    if (go || !url?.trim())
      throw new ToolError('invalid_input', 'navigate takes either url or go.', 'Give one of them.');
    const session = await findSession(context.caller.conversationId, context.call.session);
    return session ? loadPage(context, url) : context.run('browser_session', { action: 'create', url });
  },

  async wait({ ms, load, gone = false, timeout = DEFAULT_WAIT_MS, ...condition }, context) {
    const page = await context.page();
    const hasCondition = Object.keys(condition).length > 0;
    if (!hasCondition && !load && ms === undefined)
      throw new ToolError('invalid_input', 'There is nothing to wait for.', 'Give text, selector, url, load or ms.');
    const isMet = async () =>
      (!load || (await hasLoaded(page, load))) &&
      (!hasCondition || (await check(page, condition)).every((holds) => holds !== gone));
    const outcome = await perform(context, new Action(page), async (action) => {
      await action.begin();
      action.isCommitted = true;
      const isTimed = !hasCondition && !load;
      if (isTimed) await page.cdp.until(() => false, ms ?? 0);
      action.data.matched = isTimed || (await poll(page, isMet, ms ?? timeout));
    });
    // It came before this call did, so no reply has shown it yet.
    if (outcome.data.changed !== false || !outcome.data.matched || context.parent) return outcome;
    const shown = await showPage(context);
    return { ...shown, data: { matched: true, ...shown.data } };
  },
};
