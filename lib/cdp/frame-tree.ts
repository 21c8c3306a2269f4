import type { Protocol } from 'devtools-protocol';
import { within } from '../protocol/waiting.ts';
import { Frame, sourceOf, type FrameHost } from './frame.ts';
import type { TabDebugger } from './tab-debugger.ts';

/** One stuck frame must not hold up the others. */
const INJECTION_MS = 2000;

/** A tab's frames, same-site and cross-site alike, kept up to date from the debugger's events. */
export class FrameTree implements FrameHost {
  readonly cdp: TabDebugger;
  onSecrets: (values: string[]) => void = () => {};
  readonly #frames = new Map<string, Frame>();
  #main: Frame | undefined;
  #injectingAll: Promise<unknown> | undefined;

  constructor(cdp: TabDebugger) {
    this.cdp = cdp;
    cdp.on(
      'Page.frameAttached',
      ({ frameId, parentFrameId }) => (this.#frame(frameId).parent = this.#frame(parentFrameId)),
    );
    cdp.on('Page.frameNavigated', ({ frame }, sessionId) => this.#note(frame, sessionId));
    cdp.on('Page.navigatedWithinDocument', ({ frameId, url }) => (this.#frame(frameId).url = url));
    cdp.on('Page.frameDetached', ({ frameId, reason }) => reason === 'remove' && this.#remove(this.#frame(frameId)));
    cdp.on('Runtime.executionContextCreated', ({ context }, sessionId) => {
      const frame = this.#frame(context.auxData?.frameId);
      if (frame.sessionId !== sessionId) frame.forgetDocument();
      frame.sessionId = sessionId;
      frame.noteContext(context);
    });
    cdp.on('Runtime.executionContextDestroyed', ({ executionContextUniqueId }) =>
      this.#forget((frame) => frame.pageWorld?.uniqueId === executionContextUniqueId),
    );
    cdp.on('Runtime.executionContextsCleared', (_, sessionId) =>
      this.#forget((frame) => frame.sessionId === sessionId),
    );
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => this.#forget((frame) => frame.sessionId === sessionId));
    cdp.addSetup(async (sessionId) => {
      // After the debugger was thrown out, handles to objects are void.
      if (!sessionId) for (const frame of this.#frames.values()) frame.forgetDocument();
      const probe = { source: await sourceOf('probe.js'), runImmediately: true };
      const [, { frameTree }] = await Promise.all([
        cdp.send('Page.enable', {}, { sessionId }),
        cdp.send('Page.getFrameTree', undefined, { sessionId }),
        cdp.send('Runtime.enable', undefined, { sessionId }),
        cdp.send('Page.addScriptToEvaluateOnNewDocument', probe, { sessionId }),
      ]);
      this.#noteTree(frameTree, sessionId);
    });
  }

  get main(): Frame {
    if (!this.#main) throw new Error('The debugger is not attached yet.');
    return this.#main;
  }

  isMain = (frameId: string | undefined): boolean => frameId === this.#main?.id;
  find = (frameId: string): Frame | undefined => this.#frames.get(frameId);

  /** The frame and all below it, parents first. */
  all(frame = this.main): Frame[] {
    return [frame, ...this.childrenOf(frame).flatMap((child) => this.all(child))];
  }

  /** The frame that an `<iframe>` of `parent` shows. */
  async shownBy(parent: Frame, ownerId: number): Promise<Frame | undefined> {
    const children = this.childrenOf(parent);
    await Promise.allSettled(children.map((child) => this.ownerOf(child)));
    return children.find((child) => child.ownerId === ownerId);
  }

  /** The id of the frame's `<iframe>` in its parent. */
  async ownerOf(frame: Frame): Promise<number> {
    const parent = frame.parent ?? frame;
    if (frame.ownerId !== undefined) return frame.ownerId;
    const { backendNodeId } = await this.cdp.work(
      'DOM.getFrameOwner',
      { frameId: frame.id },
      { sessionId: parent.sessionId },
    );
    return (frame.ownerId = await parent.idOfNode(backendNodeId));
  }

  async inject(frame: Frame): Promise<void> {
    const { tabId } = this.cdp;
    const run = (target: chrome.scripting.InjectionTarget) =>
      within(
        INJECTION_MS,
        chrome.scripting.executeScript({ target, files: ['page.js'], injectImmediately: true }),
        () => {},
      ).catch(() => {});
    if (!frame.parent) return void (await run({ tabId, frameIds: [0] }));
    // The debugger and `chrome.scripting` number frames differently, so a child is reached along with all the others.
    await this.#injectingAll;
    if (frame.ourWorld) return;
    await (this.#injectingAll ??= run({ tabId, allFrames: true }).finally(() => (this.#injectingAll = undefined)));
  }

  childrenOf = (parent: Frame): Frame[] => [...this.#frames.values()].filter((frame) => frame.parent === parent);

  #frame(id: string): Frame {
    const frame = this.#frames.get(id) ?? new Frame(id, this);
    this.#frames.set(id, frame);
    return frame;
  }

  #note(
    { id, parentId, url, urlFragment = '', unreachableUrl }: Protocol.Page.Frame,
    sessionId: string | undefined,
  ): void {
    const frame = this.#frame(id);
    Object.assign(frame, { sessionId, url: unreachableUrl ?? url + urlFragment });
    if (parentId) frame.parent = this.#frame(parentId);
    else if (!sessionId) this.#main = frame;
  }

  #noteTree({ frame, childFrames = [] }: Protocol.Page.FrameTree, sessionId: string | undefined): void {
    this.#note(frame, sessionId);
    for (const child of childFrames) this.#noteTree(child, sessionId);
  }

  #forget(isGone: (frame: Frame) => boolean): void {
    for (const frame of [...this.#frames.values()].filter(isGone)) {
      frame.forgetDocument();
      for (const child of this.childrenOf(frame)) this.#remove(child);
    }
  }

  #remove(frame: Frame): void {
    for (const gone of this.all(frame)) {
      gone.forgetDocument();
      this.#frames.delete(gone.id);
    }
  }
}
