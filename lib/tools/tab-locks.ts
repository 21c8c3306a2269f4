import { abortable } from '../protocol/waiting.ts';

const queues = new Map<number, Promise<void>>();

/** Waits for the tab's earlier calls to end. Returns how to let the next one in. */
export async function lockTab(tabId: number, signal: AbortSignal): Promise<() => void> {
  const earlier = queues.get(tabId) ?? Promise.resolve();
  const { promise: unlocked, resolve: unlock } = Promise.withResolvers<void>();
  const queue = earlier.then(() => unlocked);
  queues.set(tabId, queue);
  void queue.then(() => queues.get(tabId) === queue && queues.delete(tabId));
  await abortable(earlier, signal).catch((error: unknown) => {
    unlock();
    throw error;
  });
  return unlock;
}
