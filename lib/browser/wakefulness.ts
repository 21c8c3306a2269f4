import type { TabDebugger } from '../cdp/tab-debugger.ts';
import { isInFront, onFocusMoved } from './sessions/focus.ts';

const TINY_SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16 } as const;
const STALLED_MS = 300;

/**
 * A tab that is not on screen draws no frames: clicks are lost and screenshots hang. Emulated focus and a tiny
 * screencast together make it draw. They cost CPU, so they last only while an agent is at work, and the tab that the
 * user is looking at goes without the screencast.
 */
export class Wakefulness {
  readonly #cdp: TabDebugger;
  #focused: Promise<unknown> | undefined;
  #casting: Promise<unknown> | undefined;
  #stopFollowing: (() => void) | undefined;

  constructor(cdp: TabDebugger) {
    this.#cdp = cdp;
    cdp.on(
      'Page.screencastFrame',
      ({ sessionId }) => void cdp.send('Page.screencastFrameAck', { sessionId }).catch(() => {}),
    );
    cdp.addSetup(async (sessionId) => {
      if (sessionId || !this.#focused) return;
      this.#focused = this.#casting = undefined;
      await this.wake();
    });
  }

  wake(): Promise<unknown> {
    this.#stopFollowing ??= onFocusMoved(() => void this.wake());
    this.#focused ??= this.#emulateFocus(true);
    this.#cast(!isInFront(this.#cdp.tabId));
    return Promise.all([this.#focused, this.#casting]);
  }

  /** A tab may not draw for a capture, as when that has resized it while hidden, until a screencast starts anew. */
  whileDrawing<T>(capture: Promise<T>): Promise<T> {
    const restarts = setInterval(() => {
      this.#cast(false);
      this.#cast(true);
    }, STALLED_MS);
    return capture.finally(() => clearInterval(restarts));
  }

  rest(): void {
    if (this.#focused) void this.#emulateFocus(false);
    this.#cast(false);
    this.#stopFollowing?.();
    this.#focused = this.#stopFollowing = undefined;
  }

  #emulateFocus = (enabled: boolean) =>
    this.#cdp.send('Emulation.setFocusEmulationEnabled', { enabled }).catch(() => {});

  #cast(isWanted: boolean): void {
    if (isWanted === (this.#casting !== undefined)) return;
    this.#casting = isWanted ? this.#cdp.send('Page.startScreencast', TINY_SCREENCAST).catch(() => {}) : undefined;
    if (!isWanted) this.#cdp.send('Page.stopScreencast').catch(() => {});
  }
}
