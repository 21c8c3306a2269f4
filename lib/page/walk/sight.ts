import { lineage, plain } from '../dom.ts';

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const EVERYWHERE: Area = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

export const isOutside = (box: Area, area: Area): boolean =>
  box.right <= area.left || box.left >= area.right || box.bottom <= area.top || box.top >= area.bottom;

export const viewport = (): Area => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

/** All that scrolling this element can bring into view, in viewport coordinates. */
export function scrollableArea(element: Element, corner: { left: number; top: number }): Area {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth } = plain(element);
  const { direction, flexDirection } = getComputedStyle(element);
  const left = corner.left - scrollLeft - (direction === 'rtl' ? scrollWidth - clientWidth : 0);
  // A chat log grows upwards from its end.
  const top = flexDirection === 'column-reverse' ? -Infinity : corner.top - scrollTop;
  return { left, top, right: left + scrollWidth, bottom: Math.max(corner.top - scrollTop + scrollHeight, innerHeight) };
}

/** What is left of `outer` inside an element that cuts off its overflow. */
export function clipTo(box: Area, style: CSSStyleDeclaration, outer: Area): Area {
  const [cutsX, cutsY] = [style.overflowX, style.overflowY].map((overflow) => /hidden|clip/.test(overflow));
  return {
    left: cutsX ? Math.max(box.left, outer.left) : outer.left,
    right: cutsX ? Math.min(box.right, outer.right) : outer.right,
    top: cutsY ? Math.max(box.top, outer.top) : outer.top,
    bottom: cutsY ? Math.min(box.bottom, outer.bottom) : outer.bottom,
  };
}

/** The usual ways of keeping text for screen readers alone. */
export const isClippedAway = (style: CSSStyleDeclaration, position: string): boolean =>
  (position === 'absolute' && /^rect\(([01])px,? \1px,? \1px,? \1px\)/.test(style.clip)) ||
  /^(?:inset\((?:50|100)%|circle\(0)/.test(style.clipPath);

export const isScaledAway = ({ transform, scale }: CSSStyleDeclaration): boolean =>
  /^matrix\((?:0, 0,|[^,]+, [^,]+, 0, 0,)/.test(transform) || /\b0(?![.\d])/.test(scale);

export const scrolls = (element: Element, style: CSSStyleDeclaration): { x: boolean; y: boolean } => {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = plain(element);
  return {
    x: /auto|scroll/.test(style.overflowX) && scrollWidth > clientWidth + 4,
    y: /auto|scroll/.test(style.overflowY) && scrollHeight > clientHeight + 4,
  };
};

const TRANSPARENT = /^rgba\(.*, 0\)$/;

/** Text in no colour, or in that of the plain background behind it. */
export function isCamouflaged(element: Element, color: string): boolean {
  if (TRANSPARENT.test(color)) return !lineage(element).some((at) => getComputedStyle(at).backgroundClip === 'text');
  for (const at of lineage(element)) {
    const style = getComputedStyle(at);
    if (style.backgroundImage !== 'none' || style.textShadow !== 'none') return false;
    if (!TRANSPARENT.test(style.backgroundColor)) return style.backgroundColor === color;
    // It may lie over a picture.
    if (style.position !== 'static') return false;
  }
  const isOnWhite = window === top && !getComputedStyle(document.documentElement).colorScheme.includes('dark');
  return isOnWhite && color === 'rgb(255, 255, 255)';
}
