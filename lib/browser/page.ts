import { FrameTree } from '../cdp/frame-tree.ts';
import type { Frame } from '../cdp/frame.ts';
import { TabDebugger } from '../cdp/tab-debugger.ts';
import type { Point } from '../page/entry.ts';
import type { Gate } from '../policy/gate.ts';
import { hasCode, ToolError } from '../protocol/errors.ts';
import type { RefBook } from '../snapshot/refs.ts';
import { ConsoleLog } from './console-log.ts';
import { Dialogs } from './dialogs.ts';
import { Navigation } from './navigation.ts';
import { Traffic } from './traffic.ts';
import { Wakefulness } from './wakefulness.ts';

/** The call that has the tab. */
export interface Holder {
  gate: Gate;
  signal: AbortSignal;
}

const crashed = () => new ToolError('tab_crashed', 'The tab has crashed.', 'Navigate with go: "reload".');

/** A tab under the debugger. One call at a time holds it. */
export class Page {
  readonly tabId: number;
  readonly cdp: TabDebugger;
  readonly frames: FrameTree;
  readonly refs: RefBook;
  readonly navigation: Navigation;
  readonly traffic: Traffic;
  readonly dialogs: Dialogs;
  readonly console: ConsoleLog;
  readonly wakefulness: Wakefulness;
  pointer: Point & { buttons: number } = { x: 0, y: 0, buttons: 0 };
  /** How many want the debugger to stay though no call is running. */
  keepers = 0;
  #holder: Holder | undefined;
  #lastGate: Gate | undefined;
  #questions = 0;

  constructor(tabId: number, refs: RefBook) {
    this.tabId = tabId;
    this.refs = refs;
    const cdp = (this.cdp = new TabDebugger(tabId));
    this.frames = new FrameTree(cdp);
    this.traffic = new Traffic(cdp, this.frames);
    this.dialogs = new Dialogs(cdp);
    this.console = new ConsoleLog(cdp);
    this.wakefulness = new Wakefulness(cdp);
    this.navigation = new Navigation(cdp, this.frames, () => {
      refs.clear();
      cdp.isStuck = false;
      this.traffic.newDocument();
      // Our script is then ready by the time the page is.
      if (this.#holder) this.main.ready().catch(() => {});
    });
    this.frames.onSecrets = (values) => this.gate.noteSecrets(values);
    // Chrome holds commands back until a navigation has its answer.
    cdp.isExcused = () => this.#questions > 0 || (this.navigation.stage === 'fetching' && this.navigation.patience > 0);
    cdp.addSetup((sessionId) => cdp.send('Inspector.enable', undefined, { sessionId }));
    cdp.on('Inspector.targetCrashed', (_, sessionId) => sessionId ?? cdp.obstruct('crash', crashed()));
    cdp.on('Inspector.targetReloadedAfterCrash', () => cdp.clear('crash'));
  }

  get main(): Frame {
    return this.frames.main;
  }

  get gate(): Gate {
    if (!this.#lastGate) throw new Error('No call has held this tab yet.');
    return this.#lastGate;
  }

  get signal(): AbortSignal | undefined {
    return this.#holder?.signal;
  }

  get isHeld(): boolean {
    return this.#holder !== undefined;
  }

  /** Gives the tab to a call, or to a step within one. Returns how to give it back. */
  hold(holder: Holder): () => void {
    const outer = this.#holder;
    const stop = () => this.cdp.obstruct('stop', ToolError.from(holder.signal.reason));
    this.#holder = holder;
    this.#lastGate = holder.gate;
    holder.signal.addEventListener('abort', stop);
    this.dialogs.closeAlerts(true);
    return () => {
      holder.signal.removeEventListener('abort', stop);
      this.#holder = outer;
      this.#lastGate = (outer ?? holder).gate;
      if (outer) return;
      this.cdp.clear('stop');
      this.dialogs.closeAlerts(false);
    };
  }

  /** Returns how to let go again. */
  keepAttached(): () => void {
    let isKept = true;
    this.keepers++;
    return () => {
      if (isKept) this.keepers--;
      isKept = false;
    };
  }

  /** Deadlines do not run while the user is being asked. */
  async pausedForUser<T>(question: Promise<T>): Promise<T> {
    this.#questions++;
    try {
      return await question;
    } finally {
      this.#questions--;
      this.navigation.restartClock();
    }
  }

  /** A page in a busy loop holds up any navigation of its process, so it is ended, as by Chrome's "Exit page". */
  async makeWayForNavigation(): Promise<void> {
    const { cdp } = this;
    const ping = () => cdp.work('Runtime.evaluate', { expression: '0' }, { timeoutMs: 1000 });
    if (
      cdp.isStuck &&
      (await ping().then(
        () => false,
        (error: unknown) => hasCode(error, 'page_unresponsive'),
      ))
    ) {
      await cdp.work('Page.crash', undefined, { timeoutMs: 5000 }).catch(() => {});
    }
    cdp.clear('crash');
  }

  async unsavedInput(): Promise<boolean> {
    const answers = await Promise.allSettled(this.frames.all().map((frame) => frame.call('hasUnsavedInput')));
    return answers.some((answer) => answer.status === 'fulfilled' && answer.value);
  }
}
