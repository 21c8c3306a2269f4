import { shorten } from '../page/text.ts';
import { renderLine, type Line } from './line.ts';

export interface Shape {
  interactive?: boolean;
  compact?: boolean;
  depth?: number;
  max_elements?: number;
}

const COMPACT_PROSE = 60;
const isDialog = ({ role, hidden }: Line) => !hidden && (role === 'dialog' || role === 'alertdialog');

/** Open dialogs come first, the topmost (last in the document) ahead of the others. */
export function dialogsFirst<L extends Line>(lines: L[]): L[] {
  const dialogs: L[][] = [];
  const others: L[] = [];
  let open: { depth: number; lines: L[] } | undefined;
  for (const line of lines) {
    if (open && line.depth <= open.depth) open = undefined;
    if (!open && isDialog(line)) dialogs.unshift((open = { depth: line.depth, lines: [] }).lines);
    if (open) open.lines.push({ ...line, depth: line.depth - open.depth });
    else others.push(line);
  }
  return dialogs.flat().concat(others);
}

const ALIKE = { shown: 3, foldedPast: 8 };

/** A heat map or a seat plan is hundreds of shapes that only their refs tell apart. */
function foldAlike(lines: Line[]): Line[] {
  const numberOf = ({ ref = '' }: Line) => Number(ref.slice(1));
  const follows = (line: Line, last: Line = line) =>
    last.role === line.role &&
    /^(?:clickable|draggable)$/.test(line.role ?? '') &&
    numberOf(line) === numberOf(last) + 1 &&
    renderLine({ ...line, ref: undefined }) === renderLine({ ...last, ref: undefined });
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && follows(line, run.at(-1))) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[ALIKE.shown], run.at(-1)];
    if (run.length <= ALIKE.foldedPast || !first) return run;
    const text = `(${run.length - ALIKE.shown} more like it, ${first.ref} to ${last?.ref})`;
    return [...run.slice(0, ALIKE.shown), { depth: first.depth, text }];
  });
}

function limit(lines: Line[], most: number): Line[] {
  const byWorth = [...lines.filter(({ ref }) => ref), ...lines.filter(({ ref }) => !ref)];
  const kept = new Set(byWorth.slice(0, most));
  return lines.filter((line) => kept.has(line));
}

export function shape(all: Line[], { interactive, compact, depth, max_elements }: Shape): Line[] {
  let lines = depth === undefined ? all : all.filter((line) => line.depth <= depth);
  if (interactive) {
    lines = lines.filter((line) => line.ref ?? isDialog(line)).map((line) => ({ ...line, depth: 0, text: undefined }));
  }
  if (compact) lines = lines.map((line) => ({ ...line, text: line.text && shorten(line.text, COMPACT_PROSE) }));
  return max_elements === undefined ? foldAlike(lines) : limit(lines, max_elements);
}
