/**
 * A page's timers can only be seen from its own world, where the probe runs. DOM events carry our questions there and
 * its answers back, synchronously. A page could forge an answer, which only changes how long we wait for it.
 */
export const WATCH_TIMERS = 'tabwright-watch';
export const ASK_TIMERS = 'tabwright-timers';
export const STOP_WATCHING = 'tabwright-unwatch';
export const ANSWER = 'tabwright-answer';
