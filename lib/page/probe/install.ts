import { ANSWER, ASK_TIMERS, STOP_WATCHING, WATCH_TIMERS } from './channel.ts';
import { stopWatchingTimers, waitingDelays, watchTimers } from './timers.ts';

/** A page that no call is waiting for gets its own timer functions back after this long. */
const START_MS = 15_000;

/** Returns whether somebody cancelled it. `createEvent`, since the page may have replaced the constructors. */
function send(type: string, detail?: string): boolean {
  const event = document.createEvent('CustomEvent');
  event.initCustomEvent(type, false, true, detail);
  return !window.dispatchEvent(event);
}

export function installProbe(): void {
  // A probe outlives the debugger session that brought it.
  if (send(ASK_TIMERS)) return;
  // A page's first scripts may put off its start, through copies of the timer functions that they keep.
  const isStarting = window === top && document.readyState === 'loading';
  const expiry = isStarting ? setTimeout(stopWatchingTimers, START_MS) : undefined;
  if (isStarting) watchTimers();
  window.addEventListener(WATCH_TIMERS, () => {
    clearTimeout(expiry);
    watchTimers();
  });
  window.addEventListener(STOP_WATCHING, stopWatchingTimers);
  window.addEventListener(ASK_TIMERS, (question) => {
    question.preventDefault();
    send(ANSWER, waitingDelays());
  });
}
