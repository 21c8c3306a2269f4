import { isSecretField, MASK } from '../controls/secrets.ts';
import { isToggle, valueOf } from '../controls/states.ts';
import { attribute, childrenOf, isRendered, matches, plain, tagOf, visibleText } from '../dom.ts';
import { squash, withoutGlyphs } from '../text.ts';
import { isClippedAway } from '../walk/sight.ts';

/** One value in a row. Values with the same key, in different rows, belong in one column. */
export interface Piece {
  key: string;
  text: string;
  /** What its column might be called. */
  name: string;
  /** `glue` is the words between values, or on a button: they count only if they differ from row to row. */
  kind?: 'glue' | 'link';
}

const FORMATTING = 'b, i, em, strong, mark, code, sub, sup, br, wbr, u, s, abbr';
const CELLS = 'td, th, [role=cell], [role=gridcell], [role=rowheader], [role=columnheader]';
const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role=heading]';
const LONGEST_GLUE = 30;
/** Words in class names that say how a value looks or where it is, and not what it is. */
const LOOKS =
  /^(?:[a-z]{1,2}|ui|css|col|row|flex|grid|item|items|list|card|text|txt|body|inner|outer|wrap|wrapper|container|content|main|left|right|top|bottom|center|small|large|muted|bold|font|link|block|inline|truncate|ellipsis|gap|gr[ae]y|primary|secondary|mini|tiny|basic|value|field|cell|info|meta|trailing|leading|hover)$/;

const clean = (text: string) => withoutGlyphs(text).split('\n').map(squash).filter(Boolean).join('\n');

function isShown(element: Element): boolean {
  if (matches(element, 'script, style, svg, template') || !isRendered(element)) return false;
  const style = getComputedStyle(element);
  return !isClippedAway(style, style.position);
}

function nameFor(element: Element): string {
  const given = attribute(element, 'data-label') ?? attribute(element, 'itemprop') ?? attribute(element, 'data-field');
  const term = matches(element, 'dt + dd') && plain(element).previousElementSibling?.textContent;
  if (given || term) return squash(given || term || '').replace(/\s*:$/, '');
  if (matches(element, 'time, relative-time')) return 'date';
  const classes = [attribute(element, 'data-testid') ?? '', ...plain(element).classList].filter(
    (name) => !/^(?:tw|js|css|sc)-|[:\d]/.test(name),
  );
  const words = classes.map((name) =>
    name.split(/[-_]+|(?=[A-Z])/).findLast((word) => word && !LOOKS.test(word.toLowerCase())),
  );
  return words.find(Boolean)?.toLowerCase() ?? (matches(element, HEADINGS) ? 'title' : '');
}

function fieldText(field: Element): string {
  if (isToggle(field)) return field.checked ? 'true' : '';
  return isSecretField(field) ? MASK : (valueOf(field) ?? '');
}

/** All that a cell shows. */
export function textOf(cell: Element): string {
  const isPlain = plain(cell).childElementCount === 0 && !cell.shadowRoot;
  if (isPlain) return clean(visibleText(cell));
  const pieces = cardPieces(cell).filter(({ kind }) => kind !== 'link');
  const isDrawnAsText = !plain(cell).querySelector('input, select, textarea, [class*=sr-only], [class*=hidden]');
  return (isDrawnAsText && clean(visibleText(cell))) || pieces.map(({ text }) => text).join(' ');
}

function collect(element: Element, key: string, outerName: string, pieces: Piece[]): void {
  const name = nameFor(element) || outerName;
  const add = (text: string, kind?: Piece['kind']) =>
    text && pieces.push({ key: kind ? `${key} ${kind}` : key, text, name, kind });
  if (matches(element, 'input, select, textarea')) return void add(fieldText(element));
  if (matches(element, 'button, [role=button], dt')) return void add(clean(visibleText(element)), 'glue');
  // "2 hours ago" means nothing in a file.
  if (matches(element, '[datetime]:not(ins, del)')) return void add(attribute(element, 'datetime') ?? '');
  if (matches(element, 'img')) return void add(squash(attribute(element, 'alt') ?? ''), 'glue');
  const nodes = childrenOf(element);
  const children = nodes.filter((node) => node instanceof Element).filter(isShown);
  const own = squash(nodes.map((node) => (node instanceof Text ? node.data : ' ')).join(''));
  const isProse =
    own.length > LONGEST_GLUE || matches(element, HEADINGS) || children.every((child) => matches(child, FORMATTING));
  if (own && isProse) return void add(clean(visibleText(element)) || own);
  if (/[\p{L}\p{N}]/u.test(own)) add(withoutGlyphs(own).trim(), 'glue');
  for (const child of children) {
    // A value is in the same column whether it is a link or not, and whatever colour its class gives it.
    const step =
      nameFor(child) && matches(child, '[itemprop], [data-label], [data-field], dd')
        ? nameFor(child)
        : plain(child).classList[0];
    collect(child, `${key}/${step?.replace(/\d+/g, '') ?? tagOf(child)}`, name, pieces);
  }
}

/** The link that opens the record: the one around it, in its heading, or with the most words. */
function mainLink(row: Element): Piece[] {
  const links = [row, ...plain(row).querySelectorAll('a[href]')].filter((one) => one instanceof HTMLAnchorElement);
  const titled = links.find(
    (link) => link === row || matches(link, `:is(${HEADINGS}) *, :has(:is(${HEADINGS})), [class*=title]`),
  );
  const link = titled ?? links.find((one) => one.textContent.trim());
  const leadsAway = link && /^https?:/.test(link.href) && !attribute(link, 'href')?.startsWith('#');
  return leadsAway ? [{ key: 'url', text: link.href, name: 'url', kind: 'link' }] : [];
}

function cardPieces(row: Element): Piece[] {
  const pieces: Piece[] = [];
  collect(row, '', '', pieces);
  return pieces;
}

export const cellsOf = (row: Element): Element[] =>
  matches(row, 'tr, [role=row]')
    ? [...row.querySelectorAll(CELLS)].filter(
        (cell) => cell.parentElement?.closest('tr, [role=row]') === row && isRendered(cell),
      )
    : [];

export function piecesOf(row: Element): Piece[] {
  const cells = cellsOf(row).map((cell, at) => ({ key: String(at), text: textOf(cell), name: '' }));
  return cells.length > 0 ? cells.filter(({ text }) => text) : [...cardPieces(row), ...mainLink(row)];
}
