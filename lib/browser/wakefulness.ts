import type { TabDebugger } from '../cdp/tab-debugger.ts';

const TINY_SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16 } as const;

/**
 * A tab that is not on screen draws no frames: clicks are lost and screenshots hang. Emulated focus and a tiny
 * screencast together make it draw. They cost CPU, so they last only while an agent is at work.
 */
export class Wakefulness {
  readonly #cdp: TabDebugger;
  #awake: Promise<unknown> | undefined;

  constructor(cdp: TabDebugger) {
    this.#cdp = cdp;
    cdp.on(
      'Page.screencastFrame',
      ({ sessionId }) => void cdp.send('Page.screencastFrameAck', { sessionId }).catch(() => {}),
    );
    cdp.addSetup(async (sessionId) => !sessionId && this.#awake && this.#switch(true));
  }

  wake(): Promise<unknown> {
    return (this.#awake ??= this.#switch(true));
  }

  rest(): void {
    if (this.#awake) void this.#switch(false);
    this.#awake = undefined;
  }

  #switch(enabled: boolean): Promise<unknown> {
    const cdp = this.#cdp;
    return Promise.allSettled([
      cdp.send('Emulation.setFocusEmulationEnabled', { enabled }),
      enabled ? cdp.send('Page.startScreencast', TINY_SCREENCAST) : cdp.send('Page.stopScreencast'),
    ]);
  }
}
