import type { FrameTree } from '../cdp/frame-tree.ts';
import type { TabDebugger } from '../cdp/tab-debugger.ts';

type Stage = 'asked' | 'fetching' | 'parsing' | 'loading' | 'done';

/** A page asks for a navigation that may never begin, as with a `mailto:` link. */
const START_MS = 500;
const RESPONSE_MS = 30_000;
const PARSE_MS = 10_000;
/** A slow image or advertisement is not worth waiting for. */
const LOAD_MS = 2000;
const PATIENCE_MS = { asked: START_MS, fetching: RESPONSE_MS, parsing: PARSE_MS, loading: LOAD_MS, done: 0 };

/** How far the tab's main frame is with loading a document. */
export class Navigation {
  stage: Stage = 'done';
  /** Counts the documents that the tab has shown. */
  documents = 0;
  status: number | undefined;
  isPdf = false;
  /** Why the document could not be loaded, if the tab shows an error page. */
  failure: string | undefined;
  readonly #cdp: TabDebugger;
  #since = 0;

  constructor(cdp: TabDebugger, frames: FrameTree, onDocument: () => void) {
    this.#cdp = cdp;
    let [response, failure, requestId] = [] as [{ status: number; mimeType: string }?, string?, string?];
    cdp.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
      if (frames.isMain(frameId) && disposition === 'currentTab') this.enter('asked');
    });
    cdp.on('Page.frameStartedNavigating', ({ frameId, navigationType, loaderId }) => {
      if (!frames.isMain(frameId)) return;
      [response, failure, requestId] = [undefined, undefined, loaderId];
      if (!/sameDocument/i.test(navigationType)) this.enter('fetching');
    });
    cdp.on('Network.responseReceived', (event) => event.requestId === requestId && (response = event.response));
    cdp.on('Network.loadingFailed', (event) => event.requestId === requestId && (failure = event.errorText));
    cdp.on('Page.frameNavigated', ({ frame, type }, sessionId) => {
      if (frame.parentId || sessionId) return;
      this.documents++;
      this.status = response?.status;
      this.isPdf = response?.mimeType === 'application/pdf';
      this.failure = frame.unreachableUrl ? (failure ?? 'the page could not be loaded') : undefined;
      // Chrome tells of no load for a page that it restores, or shows in its PDF viewer.
      this.enter(type === 'BackForwardCacheRestore' || this.isPdf ? 'done' : 'parsing');
      onDocument();
    });
    cdp.on(
      'Page.navigatedWithinDocument',
      ({ frameId }) => frames.isMain(frameId) && this.stage === 'asked' && this.enter('done'),
    );
    cdp.on(
      'Page.domContentEventFired',
      (_, sessionId) => !sessionId && this.stage === 'parsing' && this.enter('loading'),
    );
    cdp.on('Page.loadEventFired', (_, sessionId) => !sessionId && this.stage === 'loading' && this.enter('done'));
    cdp.on(
      'Page.frameStoppedLoading',
      ({ frameId }) => frames.isMain(frameId) && this.stage !== 'asked' && this.enter('done'),
    );
  }

  enter(stage: Stage): void {
    this.stage = stage;
    this.#since = Date.now();
  }

  /** The time left for the present stage; none once it is done or has taken too long. */
  get patience(): number {
    return Math.max(0, this.#since + PATIENCE_MS[this.stage] - Date.now());
  }

  /** Time spent on a question to the user is not the site's. */
  restartClock = (): void => this.enter(this.stage);

  /** Waits for a navigation under way, if there is one. */
  async finish(): Promise<void> {
    while (this.patience > 0 || (this.stage === 'fetching' && this.#cdp.isExcused())) {
      const { stage } = this;
      await this.#cdp.until(() => this.stage !== stage, this.patience || 1000);
    }
    if (this.stage === 'asked') this.enter('done');
  }
}
