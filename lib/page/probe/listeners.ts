import { CLICKS, TAKES_DROPS } from './channel.ts';

export type ListenerReader = (target: EventTarget) => Record<string, unknown>;

const CLICK_EVENTS = ['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup'];
const CLICK_PROPS = ['onClick', 'onDoubleClick', 'onMouseDown', 'onMouseUp', 'onPointerDown', 'onPointerUp'];

export function listenerKinds(target: EventTarget, read: ListenerReader): number {
  const listeners = read(target);
  // React listens at the root and keeps each element's handlers on the element.
  const key = Object.keys(target).find((name) => name.startsWith('__reactProps$'));
  const props = (key && (Reflect.get(target, key) as Record<string, unknown> | null)) || {};
  const clicks = CLICK_EVENTS.some((type) => listeners[type]) || CLICK_PROPS.some((name) => props[name]);
  return (clicks ? CLICKS : 0) | (listeners.drop || props.onDrop ? TAKES_DROPS : 0);
}
