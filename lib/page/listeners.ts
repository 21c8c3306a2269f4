import { CONTROL_SELECTOR } from './controls/role-kinds.ts';
import { matches } from './dom.ts';

/** No script can see an element's listeners, so the worker gets them from the debugger and tells us. */
export type Listens = 'clicks' | 'drops';

const listening = new WeakMap<Node, Listens>();

export const listensTo = (element: Element): Listens | undefined => listening.get(element);

export const listenerApi = {
  /** Returns whether that tells a snapshot anything new. */
  noteListeners(kinds: Listens[], nodes: Node[]): boolean {
    nodes.forEach((node, index) => listening.set(node, kinds[index] ?? 'clicks'));
    return nodes.some((node) => node instanceof Element && !matches(node, `html, body, ${CONTROL_SELECTOR}`));
  },
};
