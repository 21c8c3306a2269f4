import { diffArrays } from 'diff';
import { shorten } from '../page/text.ts';
import { renderLine, type Line } from './line.ts';

export interface Change<L extends Line = Line> {
  sign: '+' | '-' | '~';
  line: L;
}

/** Past this many edits the search for a shortest diff is slow, and nobody would read it as one. */
const MOST_EDITS = 500;
const REMOVED_LINES_SHOWN = 4;
const LONGEST_REMOVED = 80;

const keyOf = (line: Line) => line.ref ?? renderLine(line);
const lookOf = (line: Line) => renderLine({ ...line, ref: undefined });

export function changesBetween<L extends Line>(before: L[], after: L[]): Change<L>[] {
  const parts = diffArrays(before.map(keyOf), after.map(keyOf), { maxEditLength: MOST_EDITS }) ?? [
    { removed: true, added: false, count: before.length },
    { removed: false, added: true, count: after.length },
  ];
  const changes: Change<L>[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of parts) {
    const old = added ? [] : before.slice(from, (from += count));
    const now = removed ? [] : after.slice(to, (to += count));
    if (removed) changes.push(...old.map((line) => ({ sign: '-' as const, line })));
    now.forEach((line, index) => {
      const was = old[index];
      if (!was) changes.push({ sign: '+', line });
      else if (renderLine({ ...was, hint: line.hint }) !== renderLine(line)) changes.push({ sign: '~', line });
    });
  }
  // A control that was only moved or drawn anew has not gone.
  const added = changes.filter(({ sign }) => sign === '+').map(({ line }) => line);
  const present = new Set(added.flatMap((line) => [keyOf(line), lookOf(line)]));
  return changes.filter(({ sign, line }) => sign !== '-' || !(present.has(keyOf(line)) || present.has(lookOf(line))));
}

/** What has gone needs neither its ref nor all its words, and a long run of it only a count. */
export function renderChanges(changes: Change[]): string {
  const removed = changes.filter(({ sign }) => sign === '-');
  const shown = new Set(
    removed.slice(0, removed.length > REMOVED_LINES_SHOWN + 1 ? REMOVED_LINES_SHOWN - 2 : undefined),
  );
  const lines = changes.flatMap((change) => {
    const { sign, line } = change;
    if (sign !== '-') return `${sign} ${renderLine(line)}`;
    if (shown.has(change))
      return `- ${shorten(renderLine({ ...line, ref: undefined, states: undefined }), LONGEST_REMOVED)}`;
    return change === removed[shown.size] ? `- (${removed.length - shown.size} more lines)` : [];
  });
  return lines.join('\n');
}

/** Adds a step's changes to those before it. A button that came and went is dropped; words may be a message, and stay. */
export function withChanges(earlier: string[], changes: string): string[] {
  const lines = [...earlier];
  for (const line of changes.split('\n')) {
    const added = `+${line.slice(1)}`;
    const isIt = (other: string) => shorten(other.replace(/ \[e\d+\]/, ''), LONGEST_REMOVED + 2) === added;
    const at = /^- (?:button|link)\b/.test(line) ? lines.findLastIndex(isIt) : -1;
    if (at < 0) lines.push(line);
    else lines.splice(at, 1);
  }
  return lines;
}
