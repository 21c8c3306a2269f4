import { ToolError } from '../protocol/errors.ts';
import { plain } from './dom.ts';
import type { Entry } from './entry.ts';
import { select } from './query.ts';
import { nearViewport, wholePage, type Met } from './walk/coverage.ts';
import { Walker, type WalkOptions } from './walk/walker.ts';

export interface Capture {
  entries: Entry[];
  /** How many times longer the whole page may be; absent if this is the whole page. */
  wholeOverPart?: number;
  /** After an action: it has asked for a download. */
  wantsDownload?: true;
}

export interface ViewOptions extends WalkOptions {
  selector?: string;
}

const SCREENS_BELOW = 0.75;
/** A page this small is given whole, wherever it is scrolled to. */
const SMALL_PAGE = { elements: 500, characters: 5000 };
const LARGEST_PAGE_ELEMENTS = 500_000;
const REMEMBERED_VIEWS = 4;

const views = new Map<string, Met>();

const elementCount = () => document.getElementsByTagName('*').length;

export function toCapture(walker: Walker): Capture {
  const height = plain(document.scrollingElement ?? document.documentElement).scrollHeight;
  return {
    entries: walker.lines.all.map(({ entry }) => entry),
    wholeOverPart: walker.partial ? Math.max(2, height / (innerHeight * (1 + SCREENS_BELOW))) : undefined,
  };
}

export function walkWhole(options: ViewOptions = {}, given?: Met): Walker {
  if (elementCount() > LARGEST_PAGE_ELEMENTS && !options.selector) {
    const message = `The page has more than ${LARGEST_PAGE_ELEMENTS} elements, too many to read whole.`;
    throw new ToolError('too_large', message, 'Scroll, or narrow it with a selector.');
  }
  return new Walker(wholePage(given), options, options.selector ? outermost(options.selector) : undefined);
}

function outermost(selector: string): Element[] {
  const found = select({ selector });
  if (!found.length) throw new ToolError('not_found', `Nothing matches ${selector}.`, 'Take a snapshot without it.');
  const all = new Set(found);
  return found.filter((element) => !all.has(plain(element).parentElement?.closest(selector) ?? document.head));
}

/** A walk of what is on and just below the screen, or of all of a small page. */
export function walkNearby(options: WalkOptions = {}): Walker {
  if (elementCount() <= SMALL_PAGE.elements) {
    const whole = walkWhole(options);
    const size = whole.lines.all.reduce((sum, { entry }) => sum + (entry.text ?? entry.name ?? '').length + 12, 0);
    if (size <= SMALL_PAGE.characters) return whole;
  }
  return new Walker(nearViewport(SCREENS_BELOW), options);
}

export const viewApi = {
  /** The start of a snapshot. `key` lets `rest` leave out what this has given. */
  view(key: string, options: ViewOptions): Capture {
    const walker = options.selector ? walkWhole(options) : walkNearby(options);
    views.set(key, walker.met);
    for (const old of [...views.keys()].slice(0, -REMEMBERED_VIEWS)) views.delete(old);
    return toCapture(walker);
  },
  rest: (key: string, options: ViewOptions): Capture => toCapture(walkWhole(options, views.get(key))),
  whole: (options: ViewOptions): Capture => toCapture(walkWhole(options)),
};
