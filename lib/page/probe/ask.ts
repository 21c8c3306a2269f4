import { ANSWER, ASK_TIMERS } from './channel.ts';

export function pendingTimerDelays(): number[] {
  let delays = '';
  const hear = (event: Event) => (delays = String((event as CustomEvent).detail));
  addEventListener(ANSWER, hear);
  dispatchEvent(new Event(ASK_TIMERS));
  removeEventListener(ANSWER, hear);
  return delays ? delays.split(',').map(Number) : [];
}
