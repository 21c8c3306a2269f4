import type { Frame } from '../cdp/frame.ts';
import type { Point } from '../page/entry.ts';
import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Target } from '../protocol/target.ts';
import { siteUrlOf, toLine, type FrameLine } from '../snapshot/capture.ts';
import { renderLine } from '../snapshot/line.ts';
import { FIT } from '../snapshot/match.ts';
import { renderMatch, searchPage, selectInPage, type Match } from '../snapshot/search.ts';
import type { Page } from './page.ts';

export interface Located {
  frame: Frame;
  id: number;
  /** For a target given as coordinates: the exact point, in the tab's viewport. */
  point?: Point;
  /** For a target that matched only loosely: what was taken for it. */
  takenFor?: string;
}

export interface LocateOptions {
  /** For reading, the first of several equal matches will do. */
  anyMatch?: boolean;
  wantsField?: boolean;
  /** How long a target that is not there yet is waited for. */
  patienceMs?: number;
}

const LISTED_CANDIDATES = 8;
const POLL_MS = 100;

export const hasTarget = ({ ref, selector, xpath, name, role, text, x, y }: Target): boolean =>
  [ref, selector, xpath, name, role, text, x, y].some((part) => part !== undefined);

const located = ({ frame, id = -1 }: FrameLine): Located => ({ frame, id });

export async function describeLocated(page: Page, { frame, id }: Located): Promise<FrameLine | undefined> {
  const entry = await frame.call('describe', id);
  return entry && toLine(page, frame, entry);
}

async function allowed(page: Page, frame: Frame): Promise<Frame> {
  if (frame.parent) await page.gate.beforeFrame(siteUrlOf(frame));
  return frame;
}

async function byRef(page: Page, ref: string): Promise<Located> {
  const number = /^\W*(?:ref=)?e?(\d+)\W*$/.exec(ref)?.[1];
  if (!number)
    throw new ToolError(
      'invalid_input',
      `${quote(ref)} is not a ref.`,
      'A ref looks like e12. For words, use name or text.',
    );
  const entry = page.refs.lookUp(Number(number));
  const owner = () => page.frames.all().find((frame) => frame.numbering.token === entry?.token);
  // After the debugger has been away, frames have yet to say which documents they show.
  if (entry && !owner()) await Promise.allSettled(page.frames.all().map((frame) => frame.call('readyState')));
  const frame = owner();
  if (!entry || !frame)
    throw new ToolError(
      'stale_ref',
      `${ref} is not a ref of the page that this tab now shows.`,
      'Use find or snapshot for a fresh ref.',
    );
  await allowed(page, frame);
  await frame.call('verify', entry.id);
  const child = page.frames.childrenOf(frame).find(({ ownerId }) => ownerId === entry.id);
  if (child) await allowed(page, child);
  return { frame, id: entry.id };
}

/** Follows a choice of element down through frames: the one at a point, or the one with the focus. */
async function descend(
  page: Page,
  pick: (frame: Frame, ownerId?: number) => Promise<number | undefined>,
): Promise<Located | undefined> {
  for (let frame = page.main, ownerId: number | undefined; ;) {
    const id = await pick(frame, ownerId);
    if (id === undefined) return undefined;
    const child = await page.frames.shownBy(frame, id);
    if (!child) return { frame, id };
    [frame, ownerId] = [await allowed(page, child), id];
  }
}

async function byPoint(page: Page, { x, y }: Target): Promise<Located> {
  if (x === undefined || y === undefined)
    throw new ToolError('invalid_input', 'A point needs both x and y.', 'Give both.');
  let inner = { x, y };
  const found = await descend(page, async (frame, ownerId) => {
    if (frame.parent && ownerId !== undefined) inner = await frame.parent.call('pointInFrame', ownerId, inner);
    return frame.call('idAt', inner);
  });
  if (!found)
    throw new ToolError(
      'not_visible',
      `(${x}, ${y}) is outside the viewport.`,
      'Scroll first; x and y are viewport CSS pixels.',
    );
  return { ...found, point: { x, y } };
}

export async function focusedElement(page: Page): Promise<Located> {
  return (await descend(page, (frame) => frame.call('focusedId'))) ?? { frame: page.main, id: -1 };
}

/** The equally good best matches, and all that might be meant. */
async function matchesOf(
  page: Page,
  target: Target,
  wantsField?: boolean,
): Promise<{ best: Match[]; all: Match[]; count: number; isLoose?: boolean }> {
  const { selector, xpath, name, role, text, nth = 0 } = target;
  if (selector !== undefined || xpath !== undefined) {
    const { matches, count, visibleCount } = await selectInPage(
      page,
      { selector, xpath },
      Math.max(LISTED_CANDIDATES, nth + 1),
    );
    const all = matches.map(({ line }) => ({ line, context: '', inert: false }));
    return {
      all,
      best: target.nth === undefined && visibleCount ? all.slice(0, visibleCount) : all,
      count: visibleCount || count,
    };
  }
  const { ranked } = await searchPage(page, { name, role, text }, wantsField);
  const [first] = ranked;
  // Part of a word is a fine reason to list something, but not to press it.
  const best = ranked
    .filter(({ score, fit }) => score === first?.score && (fit < FIT.part || text !== undefined))
    .map(({ item }) => item);
  return {
    best,
    all: ranked.map(({ item }) => item),
    count: best.length,
    isLoose: (first?.fit ?? 0) >= FIT.wholeWords,
  };
}

export async function locate(page: Page, target: Target, options: LocateOptions = {}): Promise<Located> {
  if (!hasTarget(target))
    throw new ToolError('invalid_input', 'No target was given.', 'Give ref, name, text, selector, xpath, or x and y.');
  if (target.ref !== undefined) return byRef(page, target.ref);
  if (target.x !== undefined || target.y !== undefined) return byPoint(page, target);

  const wanted = [target.role, quote(target.selector ?? target.xpath ?? target.name ?? target.text ?? '')]
    .filter((part) => part && part !== '""')
    .join(' ');
  const list = (matches: Match[]) => matches.slice(0, LISTED_CANDIDATES).map(renderMatch).join('\n');
  for (const end = Date.now() + (options.patienceMs ?? 1000); ; await page.cdp.until(() => false, POLL_MS)) {
    const { best, all, count, isLoose } = await matchesOf(page, target, options.wantsField);
    if (best.length > 1 && target.nth === undefined && !options.anyMatch) {
      throw new ToolError(
        'ambiguous',
        `${count} elements match ${wanted}.`,
        'Nothing was done. Use one of these refs, or nth.',
        list(best),
      );
    }
    const match = best[target.nth ?? 0];
    if (match)
      return {
        ...located(match.line),
        takenFor: isLoose ? renderLine({ ...match.line, states: undefined, text: undefined }) : undefined,
      };
    if (Date.now() < end) continue;
    const message = best.length
      ? `Only ${count} elements match ${wanted}; nth counts from 0.`
      : `Nothing visible matches ${wanted}.`;
    throw new ToolError(
      'not_found',
      message,
      all.length ? 'The nearest are listed.' : 'Use find with fewer words, or take a snapshot.',
      list(all),
    );
  }
}
