import { shorten } from '../page/text.ts';
import type { RowMark } from '../store/tables/workflows.ts';

type Mark = Pick<RowMark, 'status' | 'result'> | undefined;

const MOST_LINES = 12;
const MOST_LISTED = 20;
const WORDS = { sent: 'in doubt', done: 'done', refused: 'turned down by the page' };

export const outcomeOf = (mark: Mark): string => (mark ? WORDS[mark.status] : 'not done');

/** The numbers, from 1, of the first rows that have this status. */
export function rowsWith(marks: Mark[], status: RowMark['status']): number[] | undefined {
  const rows = marks.flatMap((mark, row) => (mark?.status === status ? row + 1 : []));
  return rows.length > 0 ? rows.slice(0, MOST_LISTED) : undefined;
}

/**
 * A result for each row in a few lines: neighbours that fared alike share one. `isWhole` is false if something had to
 * be left out. Results that were read from the page are data, so those are never merged unless they are equal.
 */
export function describeRows(marks: Mark[], count: number, hasReads: boolean): { text: string; isWhole: boolean } {
  const runs: { first: number; last: number; key: string; mark: Mark }[] = [];
  for (let row = 0; row < count; row++) {
    const mark = marks[row];
    const key = `${outcomeOf(mark)} ${hasReads || mark?.status !== 'done' ? (mark?.result ?? '') : ''}`;
    const run = runs.at(-1);
    if (run?.key === key) Object.assign(run, { last: row, mark });
    else runs.push({ first: row, last: row, key, mark });
  }
  const lines = runs.slice(0, MOST_LINES).map(({ first, last, mark }) => {
    const rows = first === last ? `row ${first + 1}` : `rows ${first + 1}-${last + 1}`;
    const isLatest = first !== last && !hasReads && mark?.status === 'done';
    return `${rows} ${outcomeOf(mark)}${mark?.result ? `${isLatest ? '; the last' : ''}: ${shorten(mark.result, 300)}` : ''}`;
  });
  const isWhole = runs.length <= MOST_LINES && marks.every((mark) => (mark?.result?.length ?? 0) <= 300);
  return { text: lines.join('\n'), isWhole };
}
