import { ANSWER, ASK_TIMERS, STOP_WATCHING, WATCH_TIMERS } from './channel.ts';
import { stopWatchingTimers, waitingDelays, watchTimers } from './timers.ts';

/** Returns whether somebody cancelled it. `createEvent`, since the page may have replaced the constructors. */
function send(type: string, detail?: string): boolean {
  const event = document.createEvent('CustomEvent');
  event.initCustomEvent(type, false, true, detail);
  return !window.dispatchEvent(event);
}

export function installProbe(): void {
  // A probe outlives the debugger session that brought it.
  if (send(ASK_TIMERS)) return;
  window.addEventListener(WATCH_TIMERS, watchTimers);
  window.addEventListener(STOP_WATCHING, stopWatchingTimers);
  window.addEventListener(ASK_TIMERS, (question) => {
    question.preventDefault();
    send(ANSWER, waitingDelays());
  });
}
