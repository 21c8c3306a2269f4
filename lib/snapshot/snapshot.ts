import type { Frame } from '../cdp/frame.ts';
import type { Capture, ViewOptions } from '../page/view.ts';
import { ToolError } from '../protocol/errors.ts';
import { capture, withListeners, type Captured, type Readable } from './capture.ts';
import { settleNames } from './chrome-names.ts';
import { render, renderJson } from './line.ts';
import { dialogsFirst, shape, type Shape } from './shape.ts';

export interface SnapshotOptions extends Shape, ViewOptions {
  format?: 'text' | 'json';
}

/** The part of a text that is captured only if somebody may read it. */
export interface Rest {
  estimate: number;
  capture(): Promise<string>;
}

export interface Snapshot {
  text: string;
  rest?: Rest;
}

let viewCount = 0;

async function toText({ lines }: Captured, options: SnapshotOptions): Promise<string> {
  await settleNames(lines);
  return (options.format === 'json' ? renderJson : render)(shape(dialogsFirst(lines), options));
}

/** What is on and near the screen now; the rest of the page follows when it is wanted. */
export async function takeSnapshot({ frames, refs, gate }: Readable, options: SnapshotOptions = {}): Promise<Snapshot> {
  // The rest is read under this call's gate, whoever has the tab by then.
  const page = { frames, refs, gate };
  const { cursor, urls, selector } = options;
  const optionsFor = (frame: Frame): ViewOptions => ({ cursor, urls, selector: frame.parent ? undefined : selector });
  const take = (how: (frame: Frame) => Promise<Capture>) =>
    capture(page, (frame) => withListeners(page, frame, () => how(frame)));
  if (options.format === 'json' || options.max_elements !== undefined) {
    return { text: await toText(await take((frame) => frame.call('whole', optionsFor(frame))), options) };
  }

  const key = `${Date.now()}.${viewCount++}`;
  const view = await take((frame) => frame.call('view', key, optionsFor(frame)));
  const text = await toText(view, options);
  if (!view.wholeOverPart) return { text };
  const { token } = frames.main.numbering;
  const captureRest = async () => {
    if (frames.main.numbering.token !== token)
      throw new ToolError('expired', 'The tab has left that page.', 'Take a new snapshot.');
    return toText(await take((frame) => frame.call('rest', key, optionsFor(frame))), options);
  };
  return { text, rest: { estimate: Math.ceil(text.length * (view.wholeOverPart - 1)), capture: captureRest } };
}
