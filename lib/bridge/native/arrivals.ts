import { sessionMap } from './session-map.ts';

const REMEMBERED_CHANNELS = 32;

/** The last call that arrived on each recent channel, so that an agent can learn whether a lost call was ever begun. */
const { load: arrivals, save } = sessionMap<number>('externalArrivals');
const open = new Set<string>();

/** Resolves once this would outlast the worker. A new channel is noted with call 0. */
export async function noteArrival(channelId: string, callId: number): Promise<void> {
  if (callId === 0) open.add(channelId);
  const all = await arrivals();
  all.delete(channelId);
  all.set(channelId, callId);
  for (const id of [...all.keys()].slice(0, -REMEMBERED_CHANNELS)) all.delete(id);
  await save(all);
}

export const noteClosed = (channelId: string): void => void open.delete(channelId);

/** Calls arrive in the order of their ids. On a channel that is open or forgotten, nothing is certain. */
export async function neverArrived(channelId: string, callId: number): Promise<boolean> {
  return !open.has(channelId) && callId > ((await arrivals()).get(channelId) ?? Infinity);
}
