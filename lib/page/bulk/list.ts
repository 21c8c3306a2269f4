import { attribute, boxOf, closest, isRendered, lineage, matches, nextFrame, plain } from '../dom.ts';
import { idOf, verifiedElement } from '../ids.ts';
import { scrolls } from '../walk/sight.ts';
import { findNext } from './pager.ts';
import { cellsOf, type Piece, piecesOf } from './pieces.ts';
import { findShape, holderOf, rowsIn, type Shape } from './shape.ts';
import { Sightings } from './sightings.ts';
import { columnNames, isBanner, isHeaderRow, TableLayout, toPieces } from './table.ts';

export interface Reading {
  /** Those that have not been read yet. */
  rows: Piece[][];
  /** The list draws only the rows in view, and there is more of it below. */
  isWindowed: boolean;
  /** So much more that it is no mere footer: rows must come of scrolling on. */
  hasScreensLeft: boolean;
  /** Some rows are still placeholders. */
  isLoading: boolean;
  /** How many rows the list says that it has. */
  declared?: number;
}

/** More than any list draws at once, when it draws only what is in view. */
const ROWS_IN_VIEW = 200;
const REDRAW_MS = 3000;

let sightings = new Sightings();
let layout = new TableLayout();

const page = () => document.scrollingElement ?? document.documentElement;
const scrollerOf = (holder: Element) =>
  lineage(holder).find((at) => !matches(at, 'html') && at !== page() && scrolls(at, getComputedStyle(at)).y) ?? page();
const topIn = (scroller: Element, element: Element) =>
  boxOf(element).top + scroller.scrollTop - (scroller === page() ? 0 : boxOf(scroller).top);
const isPlaceholder = (row: Element) =>
  matches(row, '[aria-busy=true], [class*=skeleton i], :has(> [class*=skeleton i])') ||
  /^\s*(?:loading|加载中)\W*$/i.test(plain(row).textContent);

/** Room in the list that no row fills is where the rows that are not drawn would be. */
function roomBelow(holder: Element, scroller: Element, last: Element): number {
  const frames = lineage(holder)
    .take(3)
    .filter((at) => scroller !== page() || plain(at).childElementCount === 1 || at === holder);
  const end =
    scroller === page()
      ? Math.max(...frames.map((at) => topIn(scroller, at) + boxOf(at).height))
      : scroller.scrollHeight;
  const canScroll = scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - 1;
  return canScroll ? end - topIn(scroller, last) : 0;
}

function showsItsStart(shape: Shape, scroller: Element): boolean {
  const holder = holderOf(shape);
  if (!holder) return false;
  const start = scroller === page() ? topIn(scroller, holder) : 0;
  const rows = rowsIn(holder, shape.levels);
  return rows.some((row) => !isHeaderRow(row) && topIn(scroller, row) < start + scroller.clientHeight);
}

export const listApi = {
  /** Starts on a list, from its top. */
  async findList(id?: number): Promise<Shape | undefined> {
    const shape = findShape(id === undefined ? undefined : verifiedElement(id));
    sightings = new Sightings();
    layout = new TableLayout();
    const holder = shape && holderOf(shape);
    if (holder) await listApi.rewindList(shape);
    return shape;
  },

  async rewindList(shape: Shape): Promise<void> {
    const scroller = scrollerOf(holderOf(shape) ?? page());
    if (scroller.scrollTop === 0) return;
    scroller.scrollTo({ top: 0, behavior: 'instant' });
    // A list that draws only what is in view may take a while to replace the rows from further down.
    const end = performance.now() + REDRAW_MS;
    do await nextFrame();
    while (!showsItsStart(shape, scroller) && performance.now() < end);
    await nextFrame();
  },

  /** Undefined if the list is not on the page. */
  readList(shape: Shape): Reading | undefined {
    const holder = holderOf(shape);
    if (!holder) return undefined;
    const scroller = scrollerOf(holder);
    const all = rowsIn(holder, shape.levels);
    const placeholders = new Set(all.slice(-ROWS_IN_VIEW).filter((row) => isPlaceholder(row) && isRendered(row)));
    const isEmpty = all.length === 1 && all.every(isBanner);
    const loaded = isEmpty ? [] : all.filter((row) => !placeholders.has(row));
    const found = sightings.takeNew(loaded, (row) => topIn(scroller, row));
    const records = found.filter((row) => isRendered(row) && !isHeaderRow(row) && !isBanner(row));
    const names = records[0] ? columnNames(records[0]) : [];
    const rows = records.map((row) => (cellsOf(row).length > 0 ? toPieces(layout.place(row), names) : piecesOf(row)));
    const lowest = all
      .slice(-ROWS_IN_VIEW)
      .reduce<Element | undefined>((low, row) => (low && boxOf(low).top > boxOf(row).top ? low : row), undefined);
    const grid = closest(holder, '[aria-rowcount]');
    const declared = grid
      ? Number(attribute(grid, 'aria-rowcount')) - Math.sign(names.length)
      : Number(all[0] && attribute(all[0], 'aria-setsize'));
    return {
      rows: rows.filter((pieces) => pieces.some(({ text }) => text)),
      isWindowed: lowest !== undefined && roomBelow(holder, scroller, lowest) > boxOf(lowest).height * 1.5,
      hasScreensLeft: lowest !== undefined && roomBelow(holder, scroller, lowest) > scroller.clientHeight,
      isLoading: placeholders.size > 0,
      declared: declared > 0 ? declared : undefined,
    };
  },

  /** Brings the last row that is drawn to the top, so that none is passed over. Returns whether anything moved. */
  async scrollList(shape: Shape): Promise<boolean> {
    const holder = holderOf(shape);
    if (!holder) return false;
    const scroller = scrollerOf(holder);
    const before = scroller.scrollTop;
    scroller.scrollTo({ top: Math.max(sightings.lowestTop, before + scroller.clientHeight / 2), behavior: 'instant' });
    if (scroller.scrollTop === before) return false;
    await nextFrame();
    return true;
  },

  nextControl(shape: Shape, name?: string): number | 'spent' | undefined {
    const rows = new Set(sightings.rows);
    const next = findNext(holderOf(shape) ?? document.body, (element) => rows.has(element), name);
    sightings.isTurning = next instanceof Element;
    return next instanceof Element ? idOf(next) : next;
  },
};
