import { plain } from '../dom.ts';
import { ANSWER, ASK_LISTENERS, ASK_TIMERS } from './channel.ts';

let heard: unknown;
const hear = (event: Event) => (heard = (event as CustomEvent).detail);

function ask(target: EventTarget, question: Event): unknown {
  heard = undefined;
  target.dispatchEvent(question);
  return heard;
}

/** `document.open()` drops listeners, so this is called before each round of questions. */
export const listenToProbe = (): void => window.addEventListener(ANSWER, hear);

/** A sum of `CLICKS` and `TAKES_DROPS`. */
export const listenersOn = (element: Element, inClosedRoot: boolean): number =>
  Number(ask(plain(element), new Event(ASK_LISTENERS, { composed: !inClosedRoot }))) || 0;

export function pendingTimerDelays(): number[] {
  const delays = String(ask(window, new Event(ASK_TIMERS)) ?? '');
  return delays ? delays.split(',').map(Number) : [];
}
