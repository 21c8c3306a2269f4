import type { FrameTree } from '../cdp/frame-tree.ts';
import type { Frame } from '../cdp/frame.ts';
import { findListeners } from '../cdp/listeners.ts';
import { FRAME_ROLE, type Entry } from '../page/entry.ts';
import type { Capture } from '../page/view.ts';
import type { Gate } from '../policy/gate.ts';
import { hasCode } from '../protocol/errors.ts';
import { within } from '../protocol/waiting.ts';
import type { Line } from './line.ts';
import type { RefBook } from './refs.ts';

/** A tab, as far as reading it goes. */
export interface Readable {
  frames: FrameTree;
  refs: RefBook;
  gate: Gate;
}

export interface FrameLine extends Line {
  frame: Frame;
}

export interface Captured {
  lines: FrameLine[];
  /** The frames that took part. */
  frames: Frame[];
  wholeOverPart?: number;
}

/** An advertisement that is stuck must not keep the page from being read. */
const CHILD_FRAME_MS = 4000;

export function toLine({ refs }: Readable, frame: Frame, entry: Entry): FrameLine {
  return { ...entry, frame, ref: entry.id === undefined ? undefined : refs.refOf(frame.numbering, entry.id) };
}

/** A frame with no URL of its own shows what its parent put there. */
export const siteUrlOf = (frame: Frame): string =>
  /^https?:/.test(frame.url) || !frame.parent ? frame.url : siteUrlOf(frame.parent);

/** Reads a frame, and again if the debugger has meanwhile found listeners that make more of it clickable. */
export async function withListeners<T>({ frames }: Readable, frame: Frame, read: () => Promise<T>): Promise<T> {
  const [isNews, result] = await Promise.all([findListeners(frames, frame), read()]);
  return isNews ? read() : result;
}

async function captureChild(
  page: Readable,
  take: (frame: Frame) => Promise<Capture>,
  stub: FrameLine,
): Promise<Captured> {
  const only = (states: string) => ({ lines: [{ ...stub, states }], frames: [] });
  const child = await page.frames.shownBy(stub.frame, stub.id ?? -1);
  if (!child) return only('not loaded');
  if (!(await page.gate.showsFrame(siteUrlOf(child))))
    return only(`withheld: ${URL.parse(child.url)?.host}; target it to ask`);
  const inner = await within(CHILD_FRAME_MS, capture(page, take, child), () => undefined).catch((error: unknown) => {
    if (!hasCode(error, 'page_changed', 'page_unresponsive')) throw error;
  });
  if (!inner) return only('not readable now');
  const lines = inner.lines.map((line) => ({
    ...line,
    depth: line.depth + stub.depth + 1,
    hidden: line.hidden ?? stub.hidden,
  }));
  return { ...inner, lines: lines.length ? [{ ...stub, ref: undefined }, ...lines] : [] };
}

/** Takes a capture of each visible frame, and puts each frame's lines in its place. */
export async function capture(
  page: Readable,
  take: (frame: Frame) => Promise<Capture>,
  frame = page.frames.main,
): Promise<Captured> {
  const taken = await take(frame);
  const lines = taken.entries.map((entry) => toLine(page, frame, entry));
  const stubs = lines.filter(({ role }) => role === FRAME_ROLE);
  const children = await Promise.all(stubs.map((stub) => captureChild(page, take, stub)));
  return {
    lines: stubs.length
      ? lines.flatMap((line) => (line.role === FRAME_ROLE ? (children[stubs.indexOf(line)]?.lines ?? []) : line))
      : lines,
    frames: [frame, ...children.flatMap(({ frames }) => frames)],
    wholeOverPart: taken.wholeOverPart ?? children.find(({ wholeOverPart }) => wholeOverPart)?.wholeOverPart,
  };
}
