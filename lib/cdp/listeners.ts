import type { Listens } from '../page/listeners.ts';
import type { FrameTree } from './frame-tree.ts';
import { unlessPageChanges, type Frame } from './frame.ts';

const CLICK_EVENTS = new Set(['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
/** Each element costs a round trip, once. On a page with more, the others follow at later looks. */
const MOST_AT_ONCE = 2000;

const told = new WeakMap<Frame, { token: string; kinds: Map<number, Listens> }>();

async function listeningNodes(frame: Frame): Promise<Map<number, Listens>> {
  const kinds = new Map<number, Listens>();
  const objectId = await frame.documentHandle();
  if (!objectId) return kinds;
  const { listeners } = await frame.work('DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true });
  for (const { type, backendNodeId = 0 } of listeners) {
    if (type === 'drop') kinds.set(backendNodeId, 'drops');
    else if (CLICK_EVENTS.has(type) && !kinds.has(backendNodeId)) kinds.set(backendNodeId, 'clicks');
  }
  return kinds;
}

/** Tells a frame which of its elements have click or drop listeners. Returns whether a snapshot would now differ. */
export const findListeners = (frames: FrameTree, frame: Frame): Promise<boolean> =>
  unlessPageChanges(tellListeners(frames, frame), false);

async function tellListeners(frames: FrameTree, frame: Frame): Promise<boolean> {
  const kinds = await listeningNodes(frame);
  const { token } = frame.numbering;
  const known = told.get(frame)?.token === token ? told.get(frame)?.kinds : undefined;
  let news = [...kinds].filter(([node, kind]) => known?.get(node) !== kind);
  for (const [node] of news.splice(MOST_AT_ONCE)) kinds.delete(node);
  // Piercing shadow roots also enters frames, whose nodes must not be given wrappers in this frame's world.
  const children = news.length ? frames.childrenOf(frame).filter(({ sessionId }) => sessionId === frame.sessionId) : [];
  for (const child of await Promise.allSettled(children.map(listeningNodes))) {
    if (child.status === 'fulfilled') news = news.filter(([node]) => !child.value.has(node));
  }
  const isNews = news.length > 0 && (await frame.callWithNodes('noteListeners', new Map(news)));
  told.set(frame, { token: frame.numbering.token, kinds });
  return isNews;
}
