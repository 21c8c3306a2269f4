import type { Page } from '../browser/page.ts';
import { noteIdle, pageOf } from '../browser/pages.ts';
import { requireSession, targetTab } from '../browser/sessions/index.ts';
import type { Caller } from '../protocol/caller.ts';
import type { Call } from '../protocol/parse-call.ts';
import { abortable } from '../protocol/waiting.ts';
import { noteTab } from './activity.ts';
import type { ActionContext, PageRequest } from './context.ts';
import { openGate } from './gate/index.ts';
import { lockTab } from './tab-locks.ts';

/** A call's context, with what it has taken hold of. */
export interface OpenContext extends ActionContext {
  /** Shared with its steps: the tabs that are locked, and how to unlock each. */
  locks: Map<number, () => void>;
  close(): void;
}

type StepRunner = (
  tool: string,
  args: unknown,
  caller: Caller,
  parent: OpenContext,
) => ReturnType<ActionContext['run']>;

export function openContext(call: Call, caller: Caller, runStep: StepRunner, parent?: OpenContext): OpenContext {
  const gate = openGate(call, caller, parent?.gate);
  const locks = parent?.locks ?? new Map<number, () => void>();
  const held = new Map<Page, () => void>();
  const { signal } = caller;
  const session = () => requireSession(caller.conversationId, call.session ?? parent?.call.session);

  async function page({ tabId: asked, asIs }: PageRequest = {}): Promise<Page> {
    const tabId = asked ?? (await targetTab(await session(), call.tab ?? parent?.call.tab));
    if (!locks.has(tabId)) locks.set(tabId, await lockTab(tabId, signal));
    const page = await abortable(pageOf(tabId), signal);
    if (!held.has(page)) held.set(page, page.hold({ gate, signal }));
    noteTab(caller.conversationId, tabId);
    for (const { details } of parent ? [context, parent] : [context]) details.tabId = tabId;
    const awake = page.wakefulness.wake();
    if (asIs) return page;
    await page.navigation.finish();
    // This fails at once if a dialog is open or the tab has crashed.
    await page.cdp.unobstructed(awake);
    await gate.beforeUse({ tabId, url: page.main.url });
    return page;
  }

  function close(): void {
    for (const [page, letGo] of held) {
      context.details.url = page.main.url;
      letGo();
      noteIdle(page);
    }
    if (!parent) for (const unlock of locks.values()) unlock();
  }

  const run = (tool: string, args: unknown) => runStep(tool, args, caller, context);
  const context: OpenContext = { call, caller, gate, parent, details: {}, locks, session, page, run, close };
  return context;
}
