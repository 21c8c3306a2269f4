import { elementAt, lineage } from '../dom.ts';

/** What a walk made of each element that it looked at. One that it passed over as too far away is absent. */
export type Met = WeakMap<Element, 'shown' | 'hidden'>;

/** Which part of the page a walk takes in. */
export interface Coverage {
  /** The element is looked at wherever it lies. `forced` is what this returned for its parent. */
  forces(element: Element, forced: Force): Force;
  /** Any other is looked at only if it reaches into this band of the viewport's coordinates. */
  top: number;
  bottom: number;
  /** An earlier walk has given these elements' own text and controls. */
  given?: Met;
}

/** `subtree` takes in all that is below the element too. */
export type Force = false | 'itself' | 'subtree';

export const wholePage = (given?: Met): Coverage => ({ forces: () => 'subtree', top: 0, bottom: 0, given });

export function addLineage(path: Set<Element>, element: Element | null): void {
  for (const at of lineage(element)) {
    if (path.has(at)) return;
    path.add(at);
  }
}

/** A banner or a dialog that is fixed to the screen may belong to an element that is far from it. */
function pathsToOverlays(): Set<Element> {
  const path = new Set<Element>();
  const inset = 32;
  for (const x of [inset, innerWidth / 2, innerWidth - inset]) {
    for (const y of [inset, innerHeight / 2, innerHeight - inset]) addLineage(path, elementAt(x, y));
  }
  return path;
}

/** The viewport, and so many screens below it. */
export function nearViewport(screensBelow: number): Coverage {
  const overlays = pathsToOverlays();
  return { forces: (element) => overlays.has(element) && 'itself', top: 0, bottom: innerHeight * (1 + screensBelow) };
}

export interface Mutated {
  /** Elements that were added or uncovered, or whose text changed. */
  fresh: Set<Element>;
  /** Those and their ancestors. */
  path: Set<Element>;
}

/** Past this many new elements, those that are off screen are left for a snapshot. */
const FRESH_ELEMENTS = 1500;

/** What the earlier walk covered, what is now on screen, and what has changed anywhere. */
export function sinceWalk(before: Met, { fresh, path }: Mutated): Coverage {
  let budget = FRESH_ELEMENTS;
  return {
    top: 0,
    bottom: innerHeight,
    forces(element, forced) {
      const met = before.get(element);
      if (met === 'shown') return 'itself';
      const isNew = met === 'hidden' || forced === 'subtree' || fresh.has(element);
      if (isNew && budget-- > 0) return 'subtree';
      return path.has(element) && 'itself';
    },
  };
}
