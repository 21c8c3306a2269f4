// This runs among the page's scripts, which may have replaced Map, Set or Array.from, so it uses plain objects.

interface Timer {
  delay: number;
  due: number;
  /** The callback's source and the delay. */
  kind: string;
  /** When the first was set, if timers of the same kind have set one another. */
  since: number;
}

/** A timer that keeps setting itself for this long is a clock or a poll, not the end of an action. */
const LOOP_MS = 600;
/** Later than this, it is a session's or a toast's expiry. */
const LATEST_EFFECT_MS = 4000;

const loops: Record<string, true> = {};
let waiting: Record<number, Timer> = {};
let running: Timer | undefined;
let restore: (() => void) | undefined;

/** `sign` keeps the ids of idle callbacks apart from those of timeouts. */
function track(native: CallableFunction, [callback, wait, ...rest]: unknown[], sign: 1 | -1): unknown {
  const delay = Number(wait) || 0;
  const isTracked = restore && typeof callback === 'function' && delay <= LATEST_EFFECT_MS;
  const kind = isTracked ? `${delay} ${String(callback).slice(0, 200)}` : '';
  const now = performance.now();
  const since = running?.kind === kind ? running.since : now;
  if (now - since >= LOOP_MS) loops[kind] = true;
  if (!isTracked || loops[kind]) return Reflect.apply(native, window, [callback, wait, ...rest]);

  const timer = { delay, due: now + delay, kind, since };
  const run = (...args: unknown[]) => {
    delete waiting[id * sign];
    running = timer;
    try {
      Reflect.apply(callback, window, args);
    } finally {
      running = undefined;
    }
  };
  const id: number = Reflect.apply(native, window, [run, wait, ...rest]);
  waiting[id * sign] = timer;
  return id;
}

/** Follows the timers that are set from now on, such as a search box's debounce. */
export function watchTimers(): void {
  if (restore) return;
  waiting = {};
  const { setTimeout, clearTimeout, requestIdleCallback } = window;
  const native = { setTimeout, clearTimeout, requestIdleCallback };
  const ours = {
    setTimeout: new Proxy(setTimeout, { apply: (set, _, args) => track(set, args, 1) }),
    requestIdleCallback: new Proxy(requestIdleCallback, { apply: (request, _, args) => track(request, args, -1) }),
    clearTimeout: new Proxy(clearTimeout, {
      apply: (clear, _, [id]) => void (delete waiting[id as number] && Reflect.apply(clear, window, [id])),
    }),
  };
  Object.assign(window, ours);
  restore = () => {
    for (const name of ['setTimeout', 'clearTimeout', 'requestIdleCallback'] as const) {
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
  // One that is long overdue was cleared through a copy of `clearTimeout` that we do not see.
  const live = Object.values(waiting).filter(({ due }) => due + 100 > performance.now());
  return live.map(({ delay }) => delay).join();
}
