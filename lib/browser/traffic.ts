import type { Protocol } from 'devtools-protocol';
import type { FrameTree } from '../cdp/frame-tree.ts';
import type { TabDebugger } from '../cdp/tab-debugger.ts';

interface Request {
  kind: string;
  frameId?: string;
  /** When it stops counting as under way. */
  expiresAt: number;
}

/** Requests whose answer may change what the page shows. */
const TELLING_TYPES = ['XHR', 'Fetch', 'Script', 'Stylesheet', 'Document'];
/** Chrome never reports the end of a response whose body the page does not read. */
const UNREAD_BODY_MS = 250;
/** The same request this many times, with nothing to cause it, is a poll. */
const POLL_SIGHTINGS = 3;
const MOST_KINDS = 500;

const kindOf = ({ method, url, postData = '' }: Protocol.Network.Request) =>
  `${method} ${url.slice(0, 300)} ${postData.slice(0, 300)}`.replace(/\d+/g, '');

/** The requests that an action has started, as opposed to the polls that a page keeps up by itself. */
export class Traffic {
  /** Counts the requests that were taken for the action's. */
  started = 0;
  readonly #cdp: TabDebugger;
  readonly #open = new Map<string, Request>();
  readonly #sightings = new Map<string, number>();
  readonly #kindsThisAction = new Set<string>();
  #phase: 'idle' | 'input' | 'settling' = 'idle';

  constructor(cdp: TabDebugger, frames: FrameTree) {
    this.#cdp = cdp;
    cdp.addSetup((sessionId) =>
      cdp.send('Network.enable', { maxTotalBufferSize: 0, maxPostDataSize: 1024 }, { sessionId }),
    );
    cdp.on(
      'Network.requestWillBeSent',
      ({ requestId, request, type = 'Other', frameId, loaderId, redirectResponse }) => {
        const isOwnDocument = type === 'Document' && frames.isMain(frameId);
        // A worker's script has no loader, and its end is told to the worker's session and not to ours.
        if (TELLING_TYPES.includes(type) && loaderId && !isOwnDocument && !redirectResponse)
          this.#note(requestId, kindOf(request), type === 'Document' ? frameId : undefined);
      },
    );
    const touch = ({ requestId }: { requestId: string }) => {
      const request = this.#open.get(requestId);
      if (request && !request.frameId) request.expiresAt = Date.now() + UNREAD_BODY_MS;
    };
    cdp.on('Network.responseReceived', touch);
    cdp.on('Network.dataReceived', touch);
    cdp.on('Network.loadingFinished', ({ requestId }) => this.#open.delete(requestId));
    cdp.on('Network.loadingFailed', ({ requestId }) => this.#open.delete(requestId));
    // A frame that moves to another process may leave its request unfinished in this one.
    const endFrame = ({ frameId }: { frameId: string }) => {
      for (const [id, request] of this.#open) if (request.frameId === frameId) this.#open.delete(id);
    };
    cdp.on('Page.frameStoppedLoading', endFrame);
    cdp.on('Page.frameDetached', endFrame);
  }

  #note(requestId: string, kind: string, frameId: string | undefined): void {
    // What starts while input is being handled is the input's doing, however like a poll it looks.
    const sightings = this.#phase === 'input' ? 0 : (this.#sightings.get(kind) ?? 0) + 1;
    if (this.#sightings.size >= MOST_KINDS) this.#sightings.clear();
    this.#sightings.set(kind, sightings);
    if (this.#phase === 'idle' || sightings >= POLL_SIGHTINGS) return;
    this.#open.set(requestId, { kind, frameId, expiresAt: Infinity });
    this.started++;
    this.#kindsThisAction.add(kind);
  }

  watch(): void {
    this.#open.clear();
    this.#kindsThisAction.clear();
    this.#phase = 'input';
  }

  inputDone(): void {
    if (this.#phase === 'input') this.#phase = 'settling';
  }

  /** Input again, in an action of several steps. */
  moreInput(): void {
    this.#phase = 'input';
  }

  newDocument(): void {
    this.#open.clear();
    this.#sightings.clear();
    this.inputDone();
  }

  stop(): void {
    // A debounced search is sent once an action, late; a poll goes on between actions.
    for (const kind of this.#kindsThisAction) {
      if ((this.#sightings.get(kind) ?? 0) < POLL_SIGHTINGS) this.#sightings.delete(kind);
    }
    this.#phase = 'idle';
    this.#open.clear();
  }

  get isBusy(): boolean {
    return this.#open.values().some(({ expiresAt }) => expiresAt > Date.now());
  }

  /** Resolves to whether they all finished by then. One that did not is a long poll, and is not waited for again. */
  async finish(deadline: number, isMoot: () => boolean): Promise<boolean> {
    while (this.isBusy && !isMoot() && Date.now() < deadline) {
      await this.#cdp.until(() => !this.isBusy || isMoot(), Math.min(deadline - Date.now(), UNREAD_BODY_MS / 2));
    }
    if (!this.isBusy || isMoot()) return true;
    for (const { kind } of this.#open.values()) this.#sightings.set(kind, POLL_SIGHTINGS);
    this.#open.clear();
    return false;
  }
}
