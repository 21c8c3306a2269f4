/**
 * Listeners and timers can only be seen from the page's own world, where the probe runs. DOM events carry our
 * questions there and its answers back, synchronously. A page could forge an answer, which gains it nothing: they
 * only decide which of its elements get refs and how long we wait for it.
 */
export const ASK_LISTENERS = 'tabwright-listeners';
export const WATCH_TIMERS = 'tabwright-watch';
export const ASK_TIMERS = 'tabwright-timers';
export const STOP_WATCHING = 'tabwright-unwatch';
export const ANSWER = 'tabwright-answer';

export const CLICKS = 1;
export const TAKES_DROPS = 2;
