import { labelsOf } from '../controls/name.ts';
import { CONTROL_SELECTOR } from '../controls/role-kinds.ts';
import { CODE_EDITORS, EDITOR_INPUTS } from '../controls/roles.ts';
import {
  boxOf,
  childrenOf,
  closest,
  contains,
  elementAt,
  isConcealed,
  lineage,
  matches,
  parentOf,
  plain,
} from '../dom.ts';
import type { Point } from '../entry.ts';

/** Fractions of a box's width and height, the centre first. */
const SPOTS = [0.5, 0.25, 0.75, 0.08, 0.92].flatMap((x) => [0.5, 0.15, 0.85].map((y) => ({ x, y })));

/** What a person would press: the element, or what is drawn in place of a hidden input. */
export function surfacesOf(element: Element): Element[] {
  const labels = labelsOf(element).filter((label) => !isConcealed(label));
  const isSpeck = boxOf(element).width <= 2 && matches(element, 'input, textarea, [role=textbox], [role=combobox]');
  const isSizeable = (at: Element) => boxOf(at).width > 8 && boxOf(at).height > 8;
  // A code editor's input lies wherever the caret is, under the text.
  const editor = matches(element, EDITOR_INPUTS) ? closest(element, CODE_EDITORS) : undefined;
  const frame = editor ?? (isSpeck ? lineage(element).take(5).find(isSizeable) : undefined);
  return [element, ...labels, ...(frame && !labels.length ? [frame] : [])];
}

/** One for each line of a wrapped link. An element with no box of its own has its children's. */
function boxesOf(element: Element): DOMRect[] {
  const own = [...plain(element).getClientRects()].filter(({ width, height }) => width > 1 && height > 1);
  if (own.length) return own;
  return childrenOf(element).flatMap((child) => (child instanceof Element ? boxesOf(child) : []));
}

function* spotsOn(element: Element): Generator<Point> {
  const { clientWidth, clientHeight } =
    document.compatMode === 'BackCompat'
      ? { clientWidth: innerWidth, clientHeight: innerHeight }
      : document.documentElement;
  for (const box of boxesOf(element).slice(0, 8)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, clientWidth) - left, Math.min(box.bottom, clientHeight) - top];
    if (width >= 1 && height >= 1) for (const { x, y } of SPOTS) yield { x: left + width * x, y: top + height * y };
  }
}

/** A floating label or a placeholder that lies over its own field does not lock it. */
function isFieldDressing(field: Element, hit: Element): boolean {
  const wrapper = lineage(field)
    .take(4)
    .find((at) => contains(at, hit));
  if (!wrapper || matches(wrapper, 'body, html, form')) return false;
  return (
    boxOf(wrapper).height <= Math.max(boxOf(field).height * 3, 80) && !closest(hit, 'button, a[href], [role=option]')
  );
}

export interface Hit {
  point?: Point;
  surface?: Element;
  /** What is in the way, if some of the element is on screen. */
  cover?: Element;
}

/** A point at which input reaches the element, and not a link or a button inside it. */
export function findHit(element: Element, isField: boolean): Hit {
  let cover: Element | undefined;
  let secondBest: Hit | undefined;
  for (const surface of surfacesOf(element)) {
    for (const point of spotsOn(surface)) {
      const hit = elementAt(point.x, point.y);
      if (!hit) continue;
      if (contains(surface, hit)) {
        const inner = closest(hit, CONTROL_SELECTOR);
        if (!inner || inner === element || contains(inner, surface)) return { point, surface };
        secondBest ??= { point, surface };
      } else if (isField && isFieldDressing(element, hit)) secondBest ??= { point, surface: parentOf(hit) ?? hit };
      else cover ??= hit;
    }
  }
  return secondBest ?? { cover };
}
