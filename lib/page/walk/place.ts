import { boxOf, plain } from '../dom.ts';
import type { Force } from './coverage.ts';
import {
  clipTo,
  EVERYWHERE,
  isClippedAway,
  isOutside,
  isScaledAway,
  scrollableArea,
  scrolls,
  viewport,
  type Area,
} from './sight.ts';

/** What an element hands down to its children during a walk. */
export interface Scope {
  depth: number;
  forced: Force;
  /** Where scrolling can get to. What lies outside is left out. */
  reach: Area;
  /** What `overflow: hidden` leaves in view. What lies outside is marked hidden, as a script may slide it in. */
  clip: Area;
  /** The same two, for an absolutely positioned child. */
  positioned: { reach: Area; clip: Area };
  /** Text here is already some control's name. */
  muted: boolean;
  /** Fully transparent: only controls are listed, since hovering may bring them up. */
  faded: boolean;
  inControl: boolean;
  /** In an editor, whose every paragraph may have listeners of its own. */
  inEditor: boolean;
  /** Its children are laid out side by side. */
  isRow: boolean;
  /** Blocks here share their row's line. */
  inCell: boolean;
  cursor: string;
}

export function rootScope(): Scope {
  const reach = scrollableArea(document.scrollingElement ?? document.documentElement, { left: 0, top: 0 });
  const areas = { reach: { ...reach, bottom: Infinity }, clip: EVERYWHERE };
  const flags = { muted: false, faded: false, inControl: false, inEditor: false, isRow: false, inCell: false };
  return { depth: 0, forced: false, ...areas, positioned: areas, ...flags, cursor: 'auto' };
}

export type Placement = { seen: 'no' } | { seen: 'yes' | 'cut off'; scope: Scope; scroller: boolean };

/** Whether a person could get to see an element that has a box, and the areas that hold for its children. */
export function place(element: Element, style: CSSStyleDeclaration, outer: Scope, box = boxOf(element)): Placement {
  const { position, overflow } = style;
  const fixedAreas = position === 'fixed' && !(element instanceof HTMLElement && plain(element).offsetParent);
  let { reach, clip } = fixedAreas
    ? { reach: viewport(), clip: EVERYWHERE }
    : position === 'absolute'
      ? outer.positioned
      : outer;
  const hasArea = box.width > 0 && box.height > 0;
  const isRoot = element === document.body || element === document.documentElement;
  if (!isRoot && hasArea && isOutside(box, reach) && plain(element).scrollHeight <= box.height + 1)
    return { seen: 'no' };
  if (isClippedAway(style, position) || (!hasArea && isScaledAway(style))) return { seen: 'no' };
  const seen = hasArea && isOutside(box, clip) ? 'cut off' : 'yes';

  let scroller = false;
  if (overflow !== 'visible' && style.display !== 'inline' && element !== document.documentElement) {
    const { x, y } = scrolls(element, style);
    if (x || y) [reach, clip, scroller] = [scrollableArea(element, box), EVERYWHERE, y && !isRoot];
    else if (isRoot) clip = EVERYWHERE;
    // A collapsed box shows nothing but the children that are positioned out of it.
    else if (box.width <= 1 || box.height <= 1) reach = NOWHERE;
    // Only a script scrolls this one, but people can, through it.
    else if (plain(element).scrollTop > 0) [reach, clip] = [scrollableArea(element, box), EVERYWHERE];
    else clip = clipTo(box, style, clip);
  }
  const positioned = position === 'static' ? outer.positioned : { reach, clip };
  return { seen, scroller, scope: { ...outer, reach, clip, positioned } };
}

export const NOWHERE: Area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
