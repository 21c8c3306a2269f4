import { elementAt, lineage, matches, plain, queryAll, boxOf } from '../dom.ts';
import type { Point } from '../entry.ts';
import { elementOf, verifiedElement } from '../ids.ts';
import { scrolls } from '../walk/sight.ts';

export interface Scroll {
  dx?: number;
  dy?: number;
  /** In screens of the container, when no pixels are given. */
  screens?: Point;
  position?: 'top' | 'bottom';
}

const page = () => document.scrollingElement ?? document.documentElement;

/** The element's own scroller or the nearest around it. With no element, whatever the wheel would move. */
function scrollerFor(element: Element | undefined, axis: 'x' | 'y'): Element {
  const moves = (at: Element) => at !== page() && !matches(at, 'html') && scrolls(at, getComputedStyle(at))[axis];
  if (element) return lineage(element).find(moves) ?? page();
  const centre = elementAt(innerWidth / 2, innerHeight / 2);
  const isLocked = [document.documentElement, document.body].some((root) =>
    /hidden|clip/.test(getComputedStyle(root).overflowY),
  );
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = page();
  if (!isLocked && (axis === 'y' ? scrollHeight > clientHeight + 4 : scrollWidth > clientWidth + 4)) return page();
  const area = (at: Element) => boxOf(at).width * boxOf(at).height;
  return (
    lineage(centre).find(moves) ??
    queryAll('*')
      .filter(moves)
      .sort((a, b) => area(b) - area(a))[0] ??
    page()
  );
}

export const scrollApi = {
  scroll(id: number | undefined, { dx = 0, dy = 0, screens = { x: 0, y: 0 }, position }: Scroll) {
    const axis = position || dy || screens.y ? 'y' : 'x';
    const box = plain(scrollerFor(id === undefined ? undefined : verifiedElement(id), axis));
    const at = () => Math.round(axis === 'y' ? box.scrollTop : box.scrollLeft);
    const before = at();
    const whole = position ? box.scrollHeight * (position === 'top' ? -1 : 1) : 0;
    box.scrollBy({
      left: dx + screens.x * box.clientWidth,
      top: dy + screens.y * box.clientHeight + whole,
      behavior: 'instant',
    });
    return {
      before,
      after: at(),
      max: axis === 'y' ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth,
    };
  },
  scrollIntoView: (id: number): void =>
    plain(elementOf(id)).scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' }),
};
