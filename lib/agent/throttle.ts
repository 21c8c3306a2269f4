import { sleep } from '../protocol/waiting.ts';

const INTERVAL_MS = 50;

/** Writes the first value at once and then the latest at intervals. `end` resolves when no write can follow. */
export function throttled<T>(write: (value: T) => Promise<unknown>) {
  let waiting: [T] | undefined;
  let writing: Promise<unknown> | undefined;
  let busy = false;
  let ended = false;

  async function drain() {
    busy = true;
    while (waiting && !ended) {
      const [value] = waiting;
      waiting = undefined;
      // What is written here is only a preview; the write that follows `end` reports any fault.
      await (writing = write(value).catch(() => {}));
      await sleep(INTERVAL_MS);
    }
    busy = false;
  }

  return {
    push(value: T): void {
      waiting = [value];
      if (!busy) void drain();
    },
    async end(): Promise<void> {
      ended = true;
      await writing;
    },
  };
}
