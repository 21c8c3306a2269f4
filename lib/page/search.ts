import { describe } from './controls/describe.ts';
import { identify } from './controls/identity.ts';
import { childrenOf, closest, isRendered, parentOf, plain, visibleText } from './dom.ts';
import { FRAME_ROLE, labelOf, type Entry } from './entry.ts';
import { idOf } from './ids.ts';
import { bare, fold, shorten } from './text.ts';
import { elementCount, walkWhole } from './view.ts';
import { aroundWords } from './walk/leads.ts';
import type { Line } from './walk/lines.ts';
import { Walker } from './walk/walker.ts';

export interface Search {
  name?: string;
  role?: string;
  text?: string;
}

export interface Candidate {
  entry: Entry;
  /** The row that it is in, to tell it from its namesakes. */
  context: string;
  /** Under an open modal dialog, or otherwise out of use for now. */
  inert: boolean;
}

const MOST_CANDIDATES = 300;
const LARGE_PAGE_ELEMENTS = 2000;
const MODAL = ':modal, [aria-modal=true]';
const drawnText = (element: Element) => fold(visibleText(element));

/** The innermost element that holds all of the text. A line starts in `start`, but may go on beyond it. */
function holderOf(text: string, start: Element): Element {
  let holder = start;
  for (let up = 0; up < 6 && !drawnText(holder).includes(text); up++) holder = parentOf(holder) ?? holder;
  if (!drawnText(holder).includes(text)) return start;
  for (let inner: Element | undefined = holder; inner;) {
    holder = inner;
    const children: Element[] = childrenOf(holder).filter((child) => child instanceof Element);
    inner = children.find((child) => isRendered(child) && drawnText(child).includes(text));
  }
  return holder;
}

function excerpt(line: string, text: string): string {
  const start = Math.max(0, line.toLowerCase().indexOf(text) - 80);
  return shorten((start ? '…' : '') + line.slice(start), 240);
}

/** Loose on purpose: the worker compares again once Chrome has settled the names that are in doubt. */
function mayBeNamed(entry: Entry, wanted: string, wantedBare: string): boolean {
  const { name, unsure } = entry;
  const label = labelOf(entry);
  if (!wantedBare) return fold(label).includes(wanted) || (unsure === true && !name);
  const own = bare(label);
  return own.includes(wantedBare) || (unsure === true && wantedBare.includes(own));
}

/** A large page is walked whole only if the places that hold the words give nothing, as when a style sheet names it. */
function linesThat(isHit: (line: Line) => boolean, wanted: string): Line[] {
  const leads = elementCount() > LARGE_PAGE_ELEMENTS ? aroundWords(wanted) : undefined;
  const hits = leads ? new Walker(leads, { told: 'nothing' }).lines.all.filter(isHit) : [];
  return hits.length > 0 ? hits : walkWhole({ told: 'nothing' }).lines.all.filter(isHit);
}

export const searchApi = {
  search({ name, role, text }: Search): { candidates: Candidate[]; total: number } {
    const wanted = fold(name ?? text ?? '');
    const wantedBare = bare(wanted);
    const isNamed = ({ entry }: Line) => entry.role !== undefined && (!wanted || mayBeNamed(entry, wanted, wantedBare));
    const isWritten = ({ entry }: Line) => text !== undefined && fold(entry.text ?? '').includes(wanted);
    // With thousands of matches, those that will be kept must be the best ones.
    const rank = ({ entry }: Line) =>
      (role && entry.role?.toLowerCase() !== role.toLowerCase() ? 2 : 0) +
      (fold(entry.name ?? entry.text ?? '') === wanted ? 0 : 1);
    const hits = linesThat((line) => line.entry.role !== FRAME_ROLE && (isNamed(line) || isWritten(line)), wanted);
    const kept =
      hits.length > MOST_CANDIDATES ? hits.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_CANDIDATES) : hits;
    const modal = [...document.querySelectorAll(MODAL)].findLast(isRendered);

    const candidates = kept.map((line): Candidate => {
      const isProse = !isNamed(line);
      const element = isProse
        ? holderOf(wanted, line.entry.role ? (parentOf(line.element) ?? line.element) : line.element)
        : line.element;
      const entry = isProse
        ? { ...describe(element), hidden: line.entry.hidden }
        : { ...line.entry, depth: 0, id: idOf(element) };
      if (isProse && (entry.name?.endsWith('…') || !fold(entry.name ?? '').includes(wanted))) {
        entry.name = excerpt(line.entry.text ?? '', wanted);
      }
      const isWithinLine =
        isProse && entry.name !== line.entry.text && (line.entry.text?.length ?? 0) > (entry.name?.length ?? 0);
      const context = isWithinLine
        ? excerpt(line.entry.text ?? '', wanted)
        : shorten(identify(element).row.join(' '), 100);
      const inert = Boolean(closest(element, '[inert]') ?? (modal && !plain(modal).contains(element)));
      return { entry, context, inert };
    });
    return { candidates, total: hits.length };
  },
};
