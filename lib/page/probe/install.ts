import { ANSWER, ASK_LISTENERS, ASK_TIMERS, STOP_WATCHING, WATCH_TIMERS } from './channel.ts';
import { listenerKinds, type ListenerReader } from './listeners.ts';
import { stopWatchingTimers, waitingDelays, watchTimers } from './timers.ts';

/** From the console's API, which is in scope while the debugger evaluates this script. */
declare const getEventListeners: ListenerReader;

export interface Probe {
  /** Events from inside a closed shadow root show the window only its host, so each such root is handed over. */
  listenIn(root: EventTarget): void;
}

function answer(detail: string | number): void {
  // `createEvent`, since the page may have replaced the constructors.
  const event = document.createEvent('CustomEvent');
  event.initCustomEvent(ANSWER, false, false, detail);
  window.dispatchEvent(event);
}

export function installProbe(): Probe {
  const read = getEventListeners;
  const listenIn = (root: EventTarget) =>
    root.addEventListener(
      ASK_LISTENERS,
      (event) => {
        const kinds = listenerKinds(event.composedPath()[0] ?? root, read);
        if (kinds) answer(kinds);
      },
      true,
    );
  // It outlives a debugger session, and is evaluated again by the next.
  if (!read(window)[ASK_LISTENERS]) {
    listenIn(window);
    window.addEventListener(WATCH_TIMERS, watchTimers);
    window.addEventListener(STOP_WATCHING, stopWatchingTimers);
    window.addEventListener(ASK_TIMERS, () => answer(waitingDelays()));
  }
  return { listenIn };
}
