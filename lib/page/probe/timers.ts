// This runs among the page's scripts, which may have replaced Map, Set or Array.from, so it uses plain objects.

interface Timer {
  delay: number;
  due: number;
  framesLate: number;
}

/** A timer that keeps setting itself for this long is a clock or a poll, not the end of an action. */
const LOOP_MS = 600;
/** It may do so by way of a frame or a promise, though a few such pauses in a row are still one piece of work. */
const HOP_MS = 50;
const LOOP_HOPS = 4;
/** Later than this, it is a session's or a toast's expiry. */
const LATEST_EFFECT_MS = 4000;

const loops: Record<string, true> = {};
let waiting: Record<string, Timer> = {};
/** By the callback's source and delay: when the last ran, and the start and length of its unbroken row. */
let fired: Record<string, { since: number; count: number; endedAt: number }> = {};
let isInTimer = false;
let restore: (() => void) | undefined;

function track(
  native: CallableFunction,
  [callback, wait, ...rest]: unknown[],
  series: 'timeout' | 'idle' | 'frame',
): unknown {
  const delay = Number(wait) || 0;
  // A frame callback counts only as a timer's next step. Any other may be one of an animation's.
  const isTracked =
    restore && (series !== 'frame' || isInTimer) && typeof callback === 'function' && delay <= LATEST_EFFECT_MS;
  const kind = isTracked ? `${delay} ${String(callback).slice(0, 200)}` : '';
  const now = performance.now();
  const last = fired[kind] && now - fired[kind].endedAt < HOP_MS ? fired[kind] : undefined;
  const { since, count } = last ?? { since: now, count: 0 };
  if (now - since >= LOOP_MS && (last?.endedAt === Infinity || count >= LOOP_HOPS)) loops[kind] = true;
  if (!isTracked || loops[kind]) return Reflect.apply(native, window, [callback, wait, ...rest]);

  const timer = { delay, due: now + delay, framesLate: 0 };
  const run = (...args: unknown[]) => {
    delete waiting[series + id];
    isInTimer = series !== 'frame';
    const record = (fired[kind] = { since, count: count + 1, endedAt: Infinity });
    try {
      Reflect.apply(callback, window, args);
    } finally {
      isInTimer = false;
      record.endedAt = performance.now();
    }
  };
  const id: number = Reflect.apply(native, window, [run, wait, ...rest]);
  waiting[series + id] = timer;
  return id;
}

/** Follows the timers that are set from now on, such as a search box's debounce. */
export function watchTimers(): void {
  if (restore) return;
  waiting = {};
  fired = {};
  const { setTimeout, clearTimeout, requestIdleCallback, requestAnimationFrame } = window;
  const native = { setTimeout, clearTimeout, requestIdleCallback, requestAnimationFrame };
  const ours = {
    setTimeout: new Proxy(setTimeout, { apply: (set, _, args) => track(set, args, 'timeout') }),
    requestIdleCallback: new Proxy(requestIdleCallback, { apply: (request, _, args) => track(request, args, 'idle') }),
    requestAnimationFrame: new Proxy(requestAnimationFrame, {
      apply: (request, _, args) => track(request, args, 'frame'),
    }),
    clearTimeout: new Proxy(clearTimeout, {
      apply: (clear, _, [id]) => void (delete waiting[`timeout${id}`] && Reflect.apply(clear, window, [id])),
    }),
  };
  Object.assign(window, ours);
  restore = () => {
    for (const name of ['setTimeout', 'clearTimeout', 'requestIdleCallback', 'requestAnimationFrame'] as const) {
      if (window[name] === ours[name]) Reflect.set(window, name, native[name]);
    }
  };
}

export function stopWatchingTimers(): void {
  restore?.();
  restore = undefined;
}

/** The delays of the timers that have yet to fire, separated by commas. */
export function waitingDelays(): string {
  // One that stays overdue was cleared through a function that we do not see. Frames count, as a busy page is late too.
  const live = Object.values(waiting).filter((timer) => timer.due > performance.now() || ++timer.framesLate < 8);
  return live.map(({ delay }) => delay).join();
}
