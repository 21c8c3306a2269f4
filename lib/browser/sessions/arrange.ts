import { ToolError } from '../../protocol/errors.ts';
import { sleep } from '../../protocol/waiting.ts';

const DRAG_PATIENCE_MS = 10_000;

let queue: Promise<unknown> = Promise.resolve();

/** One rearrangement of tabs at a time, so that two conversations cannot both take a tab. Not re-entrant. */
export function exclusively<T>(change: () => Promise<T>): Promise<T> {
  const result = queue.then(change);
  queue = result.catch(() => {});
  return result;
}

/** Chrome refuses all changes to the tab strip while the user drags a tab, and says so only in words. */
export async function patiently<T>(change: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + DRAG_PATIENCE_MS;
  while (Date.now() < deadline) {
    try {
      return await change();
    } catch (error) {
      if (!(error instanceof Error && error.message.includes('cannot be edited right now'))) throw error;
      await sleep(100);
    }
  }
  throw new ToolError('timeout', 'The tabs cannot be changed while the user is dragging one.', 'Try again.');
}

/** Puts tabs into a group, or into a new one in a window. Resolves to the group's id. */
export function groupTabs(ids: number[], into: { groupId: number } | { windowId: number }): Promise<number> {
  const tabIds = ids as [number, ...number[]];
  const where = 'groupId' in into ? { groupId: into.groupId } : { createProperties: { windowId: into.windowId } };
  return patiently(() => chrome.tabs.group({ tabIds, ...where }));
}

export async function ungroupTabs(ids: number[]): Promise<void> {
  if (ids.length) await patiently(() => chrome.tabs.ungroup(ids as [number, ...number[]]));
}
