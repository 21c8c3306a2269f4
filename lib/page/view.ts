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
const SHORT_PAGE = { screens: 2.25, elements: 4000, charactersMore: 600 };
const LARGEST_PAGE_ELEMENTS = 500_000;
const REMEMBERED_VIEWS = 4;

const views = new Map<string, Met>();

const sizeOf = ({ lines }: Walker) =>
  lines.all.reduce((sum, { entry }) => sum + (entry.text ?? entry.name ?? '').length + 12, 0);
const pageHeight = () => plain(document.scrollingElement ?? document.documentElement).scrollHeight;
export const elementCount = (): number => document.getElementsByTagName('*').length;

export function toCapture(walker: Walker): Capture {
  return {
    entries: walker.lines.all.map(({ entry }) => entry),
    wholeOverPart: walker.partial ? Math.max(2, pageHeight() / (innerHeight * (1 + SCREENS_BELOW))) : undefined,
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
    if (sizeOf(whole) <= SMALL_PAGE.characters) return whole;
  }
  return new Walker(nearViewport(SCREENS_BELOW), options);
}

/** A rest of a few lines is not worth the call that would fetch it. */
function walkStart(options: WalkOptions): Walker {
  const nearby = walkNearby(options);
  const isShort = nearby.partial && pageHeight() <= innerHeight * SHORT_PAGE.screens;
  const whole = isShort && elementCount() <= SHORT_PAGE.elements ? walkWhole(options) : undefined;
  return whole && sizeOf(whole) - sizeOf(nearby) <= SHORT_PAGE.charactersMore ? whole : nearby;
}

export const viewApi = {
  /** The start of a snapshot. `key` lets `rest` leave out what this has given. */
  view(key: string, options: ViewOptions): Capture {
    const walker = options.selector ? walkWhole(options) : walkStart(options);
    views.set(key, walker.met);
    for (const old of [...views.keys()].slice(0, -REMEMBERED_VIEWS)) views.delete(old);
    return toCapture(walker);
  },
  rest: (key: string, options: ViewOptions): Capture => toCapture(walkWhole(options, views.get(key))),
  whole: (options: ViewOptions): Capture => toCapture(walkWhole(options)),
};
