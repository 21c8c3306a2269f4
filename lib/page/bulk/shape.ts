import {
  attribute,
  boxOf,
  childrenOf,
  closest,
  contains,
  isRendered,
  lineage,
  matches,
  plain,
  queryAll,
  tagOf,
} from '../dom.ts';
import { piecesOf } from './pieces.ts';

/** How to find a list's rows again, on this page or the next. */
export interface Shape {
  /** A selector for what holds the rows, and which of its matches it is. */
  holder: string;
  nth: number;
  /** Selectors from the holder down to a row: two if rows come in groups, as in a grid of cards. */
  levels: string[];
  /** How much it looks like the main list, to choose between frames. */
  score: number;
}

const SAMPLE = 9;
const NEVER_ROWS =
  'b, strong, em, i, code, script, style, template, option, td, th, thead, tfoot, br, hr, svg, [role=cell], [role=gridcell], [role=columnheader]';
const AROUND_THE_PAGE =
  'nav, footer, aside, body > header, [role=navigation], [role=menu], [role=menubar], [role=tablist], [role=contentinfo], pre';
/** Classes that differ between the rows of one list, or between two visits. */
const PASSING_CLASS = /odd|even|first|last|active|selected|hover|current|checked|focus|^(?:is|has)-|\d{3}|[-_]\d+$/i;

const lastingClasses = (element: Element): string[] =>
  [...plain(element).classList].filter((name) => !PASSING_CLASS.test(name));

const elementsIn = (element: Element): Element[] => childrenOf(element).filter((child) => child instanceof Element);

function signature(element: Element): string {
  const [first] = matches(element, 'tr, tbody, li') ? [] : lastingClasses(element);
  if (attribute(element, 'role') === 'row') return '[role=row]';
  return CSS.escape(tagOf(element)) + (first ? `.${CSS.escape(first)}` : '');
}

/** A row that is featured or on sale may have other classes, but it is built like its neighbours. */
function kinOf(holder: Element, selector: string): Element[] {
  const children = elementsIn(holder);
  const build = (element: Element) => `${tagOf(element)} ${[...plain(element).children].map(signature).join()}`;
  const model = children.find((child) => matches(child, selector));
  const modelBuild = model && plain(model).childElementCount > 1 ? build(model) : undefined;
  return children.filter((child) => matches(child, selector) || (modelBuild && build(child) === modelBuild));
}

export const rowsIn = (holder: Element, levels: string[]): Element[] =>
  levels.reduce((parents, level) => parents.flatMap((parent) => kinOf(parent, level)), [holder]);

const spread = <T>(items: T[]): T[] =>
  items.length <= SAMPLE
    ? items
    : Array.from({ length: SAMPLE }, (_, at) => items[Math.floor((at * items.length) / SAMPLE)] as T);

/** Many rows that have several fields each, the same fields, and much of the page. */
function worth(holder: Element, rows: Element[]): number {
  const tried = spread(rows);
  const sample = tried
    .filter(isRendered)
    .map(piecesOf)
    .filter((pieces) => pieces.length > 0);
  if (sample.length === 0) return 0;
  const keys = sample.map((pieces) => new Set(pieces.map(({ key }) => key)));
  const all = new Set(keys.flatMap((set) => [...set]));
  const shared = [...all].filter((key) => keys.filter((set) => set.has(key)).length > keys.length / 2).length;
  const mean = (figures: number[]) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
  const regularity = shared / Math.max(shared, mean(keys.map((set) => set.size)));
  const fields = mean(sample.map((pieces) => pieces.filter(({ kind }) => kind !== 'link').length));
  const length = mean(sample.map((pieces) => pieces.reduce((sum, { text }) => sum + text.length, 0)));
  const count = (rows.length * sample.length) / tried.length;
  const holdsLists = fields > 40 && !matches(rows[0] ?? holder, 'tr, [role=row]');
  const width = Math.min(1, Math.max(boxOf(holder).width, boxOf(rows[0] ?? holder).width) / innerWidth + 0.3);
  const penalty = (closest(holder, AROUND_THE_PAGE) ? 0.05 : 1) * (fields < 1.5 || holdsLists ? 0.2 : 1);
  return (count - 0.9) * Math.sqrt(Math.min(fields, 8) * Math.min(length, 80)) * regularity ** 2 * width * penalty;
}

function* groupsOf(holder: Element): Generator<{ levels: string[]; rows: Element[] }> {
  const usable = (parent: Element) => elementsIn(parent).filter((child) => !matches(child, NEVER_ROWS));
  for (const [level, rows] of Map.groupBy(usable(holder), signature)) {
    // A lone row is a list only where the markup says so.
    if (rows.length < 2 && !/^(?:tr|\[role=row\])$/.test(level)) continue;
    yield { levels: [level], rows };
    for (const [inner, cousins] of Map.groupBy(rows.flatMap(usable), signature)) {
      if (cousins.length > rows.length && /^(?:tr|li|article)\b|[.[]/.test(inner))
        yield { levels: [level, inner], rows: cousins };
    }
  }
}

function bestAmong(holders: Element[], pointedAt?: Element) {
  let best: { holder: Element; levels: string[]; score: number } | undefined;
  for (const holder of holders) {
    if (matches(holder, 'select, svg, svg *, tr, [role=row]') || !isRendered(holder)) continue;
    for (const { levels, rows } of groupsOf(holder)) {
      if (pointedAt && !rows.some((row) => contains(row, pointedAt))) continue;
      const score = worth(holder, rows);
      if (score > (best?.score ?? 0)) best = { holder, levels, score };
    }
  }
  return best;
}

/** The main list in the target, or the one that the target is a row or a cell of. */
export function findShape(target: Element = document.body): Shape | undefined {
  const inside = bestAmong([
    target,
    ...queryAll('*', target).filter((element) => plain(element).firstElementChild ?? element.shadowRoot),
  ]);
  // The nearest list of records, as the tags in a card and the parts of a page are lists too.
  const lists = lineage(target)
    .drop(1)
    .take(10)
    .map((holder) => bestAmong([holder], target))
    .toArray();
  const hasFields = (list?: (typeof lists)[number]) =>
    list &&
    rowsIn(list.holder, list.levels)
      .slice(0, SAMPLE)
      .every((row) => piecesOf(row).length > 1 || matches(row, 'tr, li'));
  const around = lists.find(hasFields) ?? lists.find(Boolean);
  const isRow =
    around &&
    !matches(target, 'table, tbody, ul, ol, [role=grid], [role=table], [role=list]') &&
    around.score > (inside?.score ?? 0);
  const best = isRow ? around : inside;
  if (!best) return undefined;
  const root = plain(best.holder).getRootNode();
  const steps = lineage(best.holder)
    .take(3)
    .filter((at) => plain(at).getRootNode() === root && !matches(at, 'body, html'));
  const holder = steps.map(signature).toArray().reverse().join(' > ') || 'body';
  return { holder, nth: queryAll(holder).indexOf(best.holder), levels: best.levels, score: best.score };
}

export function holderOf({ holder, nth }: Shape): Element | undefined {
  const found = queryAll(holder);
  return found[nth] ?? (found.length === 1 ? found[0] : undefined);
}
