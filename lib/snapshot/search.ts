import type { Frame } from '../cdp/frame.ts';
import type { Query } from '../page/query.ts';
import type { Search } from '../page/search.ts';
import { hasCode } from '../protocol/errors.ts';
import { within } from '../protocol/waiting.ts';
import { siteUrlOf, toLine, withListeners, type FrameLine, type Readable } from './capture.ts';
import { settleNames } from './chrome-names.ts';
import { renderLine } from './line.ts';
import { rankMatches, type Ranked } from './match.ts';

export interface Match {
  line: FrameLine;
  context: string;
  inert: boolean;
}

const CHILD_FRAME_MS = 3000;

/** Asks the main frame, and each visible child that may be read and answers in time. */
export async function inEveryFrame<T>(
  page: Readable,
  ask: (frame: Frame) => Promise<T>,
  frame = page.frames.main,
): Promise<T[]> {
  const fromChild = async (child: Frame): Promise<T[]> => {
    if (!(await page.gate.showsFrame(siteUrlOf(child)))) return [];
    return (await frame.call('isShown', await page.frames.ownerOf(child))) ? inEveryFrame(page, ask, child) : [];
  };
  const children = page.frames.childrenOf(frame).map((child) =>
    within(CHILD_FRAME_MS, fromChild(child), () => []).catch((error: unknown) => {
      if (hasCode(error, 'cancelled', 'dialog_open', 'tab_closed')) throw error;
      return [];
    }),
  );
  const [own, ...below] = await Promise.all([ask(frame), ...children]);
  return [own, ...below.flat()];
}

/** Matches by name, role or text in the whole page, best first. `more` counts those too many to be looked at. */
export async function searchPage(
  page: Readable,
  search: Search,
  wantsField?: boolean,
): Promise<{ ranked: Ranked<Match>[]; more: number }> {
  let more = 0;
  const found = await inEveryFrame(page, async (frame) => {
    const { candidates, total } = await withListeners(page, frame, () => frame.call('search', search));
    more += total - candidates.length;
    return candidates.map(({ entry, context, inert }) => ({ line: toLine(page, frame, entry), context, inert }));
  });
  const matches = [...new Map(found.flat().map((match) => [match.line.ref, match])).values()];
  await settleNames(matches.map(({ line }) => line));
  return { ranked: rankMatches(matches, search, wantsField), more };
}

/** Matches of a selector or an XPath in the whole page, visible ones first. */
export async function selectInPage(page: Readable, query: Query, limit: number, attributes?: string[]) {
  const found = await inEveryFrame(page, async (frame) => {
    const { matches, ...counts } = await frame.call('select', query, limit, attributes);
    return { ...counts, matches: matches.map(({ entry, ...rest }) => ({ line: toLine(page, frame, entry), ...rest })) };
  });
  const matches = found
    .flatMap((one) => one.matches)
    .sort((a, b) => Number(b.visible) - Number(a.visible))
    .slice(0, limit);
  const sum = (key: 'count' | 'visibleCount') => found.reduce((total, one) => total + one[key], 0);
  return { matches, count: sum('count'), visibleCount: sum('visibleCount') };
}

export const renderMatch = ({ line, context }: Pick<Match, 'line' | 'context'>): string =>
  renderLine({ ...line, text: context && context !== line.name ? `in: ${context}` : line.text });
