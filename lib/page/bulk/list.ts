import { attribute, boxOf, closest, isRendered, lineage, matches, nextFrame, plain } from '../dom.ts';
import { idOf, verifiedElement } from '../ids.ts';
import { scrolls } from '../walk/sight.ts';
import { findNext } from './pager.ts';
import { cellsOf, type Piece, piecesOf } from './pieces.ts';
import { findShape, holderOf, rowsIn, type Shape } from './shape.ts';
import { columnNames, isBanner, isHeaderRow, TableLayout, toPieces } from './table.ts';

export interface Reading {
  /** Those that have not been read yet. */
  rows: Piece[][];
  /** The list draws only the rows in view, and there is more of it below. */
  isWindowed: boolean;
  /** Some rows are still placeholders. */
  isLoading: boolean;
  /** How many rows the list says that it has. */
  declared?: number;
}

interface Sighting {
  text: string;
  top: number;
}

/** The rows of the last reading. A list that scrolls shows many of them again, perhaps in other elements. */
let lastSeen = new Map<Element, Sighting>();
let lastRow: Element | undefined;
let layout = new TableLayout();
let hasScrolled = false;

const page = () => document.scrollingElement ?? document.documentElement;
const scrollerOf = (holder: Element) =>
  lineage(holder).find((at) => !matches(at, 'html') && at !== page() && scrolls(at, getComputedStyle(at)).y) ?? page();
const topIn = (scroller: Element, element: Element) =>
  boxOf(element).top + scroller.scrollTop - (scroller === page() ? 0 : boxOf(scroller).top);
const isUnchanged = (row?: Element) =>
  Boolean(row && plain(row).isConnected && lastSeen.get(row)?.text === plain(row).textContent);
const isPlaceholder = (row: Element) =>
  matches(row, '[aria-busy=true], [class*=skeleton i], :has(> [class*=skeleton i])') ||
  /^\s*(?:loading|加载中)\W*$/i.test(plain(row).textContent);

/** Room in the list that no row fills is where the rows that are not drawn would be. */
function hasRoomBelow(holder: Element, scroller: Element, last: Element): boolean {
  const frames = lineage(holder)
    .take(3)
    .filter((at) => scroller !== page() || plain(at).childElementCount === 1 || at === holder);
  const end =
    scroller === page()
      ? Math.max(...frames.map((at) => topIn(scroller, at) + boxOf(at).height))
      : scroller.scrollHeight;
  const canScroll = scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - 1;
  return canScroll && end - topIn(scroller, last) > boxOf(last).height * 1.5;
}

function unread(all: Element[], scroller: Element): { row: Element; sighting: Sighting }[] {
  // A list that only grows is read from where it ended, or a long one would be read again at every step.
  const hasOnlyGrown = isUnchanged(all[0]) && isUnchanged(lastRow) && all[lastSeen.size - 1] === lastRow;
  const earlier = hasOnlyGrown ? new Map<Element, Sighting>() : lastSeen;
  const places = Map.groupBy(earlier.values(), ({ text }) => text);
  if (!hasOnlyGrown) lastSeen = new Map();
  const seen = all
    .slice(lastSeen.size)
    .map((row) => ({ row, sighting: { text: plain(row).textContent, top: topIn(scroller, row) } }));
  for (const { row, sighting } of seen) lastSeen.set(row, sighting);
  lastRow = all.at(-1);

  const isNear = (a: Sighting, b: Sighting, row: Element) =>
    Math.abs(a.top - b.top) < Math.max(boxOf(row).height / 2, 1);
  const wasRead = ({ row, sighting }: (typeof seen)[number]) =>
    places
      .get(sighting.text)
      ?.some(
        (old) => isNear(old, sighting, row) || (earlier.get(row) === old && places.get(sighting.text)?.length === 1),
      );
  const fresh = seen.filter((one) => !wasRead(one));
  // After a turn of the page, a row that equals the one that was in its place is still another row.
  const isNewPage = !hasScrolled && fresh.length > 0 && !wasRead(seen[0] as (typeof seen)[number]);
  return (isNewPage ? seen : fresh).sort((a, b) => (hasScrolled ? a.sighting.top - b.sighting.top : 0));
}

export const listApi = {
  /** Starts on a list, from its top. */
  async findList(id?: number): Promise<Shape | undefined> {
    const shape = findShape(id === undefined ? undefined : verifiedElement(id));
    lastSeen = new Map();
    layout = new TableLayout();
    const holder = shape && holderOf(shape);
    if (holder) await listApi.rewindList(shape);
    return shape;
  },

  async rewindList(shape: Shape): Promise<void> {
    const scroller = scrollerOf(holderOf(shape) ?? page());
    hasScrolled = false;
    if (scroller.scrollTop === 0) return;
    scroller.scrollTo({ top: 0, behavior: 'instant' });
    await nextFrame();
    await nextFrame();
  },

  /** Undefined if the list is not on the page. */
  readList(shape: Shape): Reading | undefined {
    const holder = holderOf(shape);
    if (!holder) return undefined;
    const scroller = scrollerOf(holder);
    const all = rowsIn(holder, shape.levels);
    const found = unread(all, scroller)
      .map(({ row }) => row)
      .filter(isRendered);
    const records = found.filter((row) => !isPlaceholder(row) && !isHeaderRow(row) && !isBanner(row));
    const names = records[0] ? columnNames(records[0]) : [];
    const rows = records.map((row) => (cellsOf(row).length > 0 ? toPieces(layout.place(row), names) : piecesOf(row)));
    const shown = hasScrolled ? all : all.slice(-1);
    const lowest = shown.reduce<Element | undefined>(
      (low, row) => (low && boxOf(low).top > boxOf(row).top ? low : row),
      undefined,
    );
    const grid = closest(holder, '[aria-rowcount]');
    const declared = grid
      ? Number(attribute(grid, 'aria-rowcount')) - Math.sign(names.length)
      : Number(all[0] && attribute(all[0], 'aria-setsize'));
    return {
      rows: rows.filter((pieces) => pieces.some(({ text }) => text)),
      isWindowed: lowest !== undefined && hasRoomBelow(holder, scroller, lowest),
      isLoading: all.slice(-100).some((row) => isPlaceholder(row) && isRendered(row)),
      declared: declared > 0 ? declared : undefined,
    };
  },

  /** Brings the last row that is drawn to the top, so that none is passed over. Returns whether anything moved. */
  async scrollList(shape: Shape): Promise<boolean> {
    const holder = holderOf(shape);
    if (!holder) return false;
    const scroller = scrollerOf(holder);
    const before = scroller.scrollTop;
    const tops = [...lastSeen.values()].slice(-500).map(({ top }) => top);
    scroller.scrollTo({ top: Math.max(...tops, before + scroller.clientHeight / 2), behavior: 'instant' });
    hasScrolled = true;
    if (scroller.scrollTop === before) return false;
    await nextFrame();
    return true;
  },

  nextControl(shape: Shape, name?: string): number | 'spent' | undefined {
    const next = findNext(holderOf(shape) ?? document.body, (element) => lastSeen.has(element), name);
    if (next instanceof Element) hasScrolled = false;
    return next instanceof Element ? idOf(next) : next;
  },
};
