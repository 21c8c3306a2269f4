import { attribute, matches, plain, tagOf } from '../dom.ts';
import { squash } from '../text.ts';
import { withoutTicking, type Identity } from './record.ts';
import { EDITOR_INPUTS } from './roles.ts';

const ROWS = 'li, tr, article, [role=row], [role=listitem], [role=option], [role=treeitem], [role=article]';
const VALUE_HOLDERS = 'input, textarea, select, [contenteditable], [role=combobox], [role=textbox]';
const NOT_IDENTIFYING = `${VALUE_HOLDERS}, script, style, time, output, [aria-live], [role=status], [role=alert], [role=timer]`;
const PIECES = 8;
const LEVELS = 8;

interface Piece {
  node: Node;
  text: string;
}

/** Many controls share a row, so one walk reads each row once. */
export type RowCache = Map<Element, Piece[] | undefined>;

function isAlike(element: Element, other: Element | null): boolean {
  if (!other || tagOf(other) !== tagOf(element)) return false;
  const [a, b] = [plain(element), plain(other)];
  return (
    a.classList[0] === b.classList[0] &&
    Math.abs(a.childElementCount - b.childElementCount) <= (a.classList[0] ? 1 : 0) &&
    a.firstElementChild?.localName === b.firstElementChild?.localName
  );
}

function isRow(element: Element): boolean {
  if (matches(element, ROWS)) return true;
  if (matches(element, 'td, th, [role=cell], [role=gridcell], body, html')) return false;
  const { previousElementSibling, nextElementSibling } = plain(element);
  return isAlike(element, previousElementSibling) || isAlike(element, nextElementSibling);
}

function piecesOf(element: Element, pieces: Piece[] = []): Piece[] {
  const first = (plain(element).shadowRoot ?? plain(element)).firstChild;
  for (let node = first; node && pieces.length < PIECES; node = plain(node).nextSibling) {
    if (node instanceof Text) {
      const text = squash(node.data.slice(0, 200));
      if (text) pieces.push({ node, text: withoutTicking(text) });
    } else if (node instanceof Element && !matches(node, NOT_IDENTIFYING)) piecesOf(node, pieces);
  }
  return pieces;
}

function outerOf(element: Element): Element | null {
  const parent = plain(element).parentNode;
  return parent instanceof ShadowRoot ? parent.host : plain(element).parentElement;
}

export function identify(element: Element, rows: RowCache = new Map()): Identity {
  // The lines around a code editor's input are what it holds, and no row that it is in.
  if (matches(element, EDITOR_INPUTS)) return { own: '', listed: false, row: [] };
  // What a region or a field holds changes all the time; it is still the same region or field.
  const speaksForItself = !matches(element, VALUE_HOLDERS) && plain(element).childElementCount < PIECES;
  const isRegion = !speaksForItself || plain(element).scrollHeight > 300;
  const ownPieces = isRegion ? [] : piecesOf(element).slice(0, 2);
  const label = isRegion && !matches(element, 'input') ? '' : withoutTicking(attribute(element, 'aria-label') ?? '');
  const own = [label, ...ownPieces.map(({ text }) => text)].join(' ').trim();

  let listed = matches(element, ROWS) || (!matches(element, 'button, input, [role]') && isRow(element));
  let outer = outerOf(element);
  for (let level = 0; outer && level < LEVELS; level++, outer = outerOf(outer)) {
    if (!rows.has(outer)) rows.set(outer, isRow(outer) ? piecesOf(outer) : undefined);
    const pieces = rows.get(outer);
    if (!pieces) continue;
    const row = pieces.filter(({ node }) => !plain(element).contains(node)).map(({ text }) => text);
    if (row.length) return { own, listed, row };
    listed = true;
  }
  return { own, listed, row: [] };
}
