import { attribute, boxOf, matches, plain } from '../dom.ts';
import { listensTo } from '../listeners.ts';
import type { Line } from './lines.ts';
import type { Scope } from './place.ts';

const DRAG_CURSORS = /^(?:grab|move|crosshair|all-scroll)$/;

export interface Affordance {
  role: 'clickable' | 'draggable' | 'droptarget';
  /** Only a listener says so, and that may be there to serve the element's children. */
  byListener: boolean;
}

/** What can be done with an element that has no role to say so. */
export function affordanceOf(element: Element, tag: string, cursor: string, outer: Scope): Affordance | undefined {
  if (tag === 'html' || tag === 'body' || outer.inEditor) return undefined;
  if (attribute(element, 'draggable') === 'true' && tag !== 'img') return { role: 'draggable', byListener: false };
  const ownCursor = cursor === outer.cursor ? '' : cursor;
  if (DRAG_CURSORS.test(ownCursor)) return { role: 'draggable', byListener: false };
  const listens = listensTo(element);
  if (listens === 'drops') return { role: 'droptarget', byListener: false };
  if (ownCursor === 'pointer' && !outer.inControl) return { role: 'clickable', byListener: false };
  if (listens) return { role: 'clickable', byListener: true };
  const isTabStop = element instanceof HTMLElement && attribute(element, 'tabindex') && plain(element).tabIndex >= 0;
  return isTabStop && matches(element, 'div, span, li, tr, td, a')
    ? { role: 'clickable', byListener: true }
    : undefined;
}

const TOOLBAR_PX = 40;

/** Whether the element only wraps the controls listed `below` it, or is only a part of the control around it. */
export function addsNothing(element: Element, { role, byListener }: Affordance, scope: Scope, below: Line[]): boolean {
  const entries = below.map(({ entry }) => entry);
  if (entries.length === 0) return scope.muted && (!byListener || plain(element).querySelector('slot') !== null);
  const children = entries.filter(({ depth }) => depth === scope.depth + 1);
  if (children.length > 0 && children.every((child) => child.role === role && !child.text)) return true;
  const controls = entries.filter(({ id }) => id !== undefined).length;
  const holdsOnlyControls = controls > 0 && entries.every((entry) => entry.role);
  if (role === 'droptarget') return holdsOnlyControls && boxOf(element).height < TOOLBAR_PX;
  return role === 'clickable' && (holdsOnlyControls || (byListener && controls > 3));
}
