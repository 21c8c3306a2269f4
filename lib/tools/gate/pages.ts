import { intercept, type PausedRequest } from '../../browser/intercept.ts';
import type { Page } from '../../browser/page.ts';
import { onPageOpened } from '../../browser/pages.ts';
import { onLetGo } from '../../browser/sessions/index.ts';

const open = new Map<number, Page>();
let isGuarding = false;

/** The tab's page, while a call has it. */
export function heldPage(tabId: number | undefined): Page | undefined {
  const page = open.get(tabId ?? -1);
  return page?.isHeld ? page : undefined;
}

const guard = (page: Page) =>
  intercept(page, {
    pattern: { resourceType: 'Document' },
    async handle({ resourceType, frameId, request }: PausedRequest) {
      // Between calls the tab is the user's, who may be signing in. Where it ends up is checked at the next call.
      if (resourceType !== 'Document' || !page.isHeld) return false;
      const { url, urlFragment = '', method, headers } = request;
      const referrer = headers.Referer ?? '';
      const load = {
        url: url + urlFragment,
        method,
        referrer,
        from: page.main.url,
        isMain: page.frames.isMain(frameId),
      };
      await page.pausedForUser(page.gate.beforeLoad(load));
      return false;
    },
  });

/** Documents are held up only once there is a caller whom that could stop, which a launched browser seldom has. */
export async function startGuardingLoads(): Promise<void> {
  if (isGuarding) return;
  isGuarding = true;
  await Promise.allSettled([...open.values()].map(guard));
}

export function followPages(): void {
  onPageOpened((page) => {
    open.set(page.tabId, page);
    return isGuarding ? guard(page) : undefined;
  });
  onLetGo((tabId) => open.delete(tabId));
}
