import type { Numbering } from '../cdp/frame.ts';
import { defineSetting } from '../store/setting.ts';

/** `count` consecutive element ids of one document, and the refs that they go by. */
interface Run {
  token: string;
  firstId: number;
  firstRef: number;
  count: number;
}

/** Ref numbers are never given out twice, even across restarts: this many are written off ahead of use. */
const RESERVE = 2000;
const MOST_RUNS = 2000;
const reserved = defineSetting('local.refsReserved', 1);

let counter: Promise<{ next: number; limit: number }> | undefined;

/** A tab's refs. They are kept in session storage, so they outlive the worker and the debugger. */
export class RefBook {
  readonly #key: string;
  readonly #counter: { next: number; limit: number };
  #runs: Run[];
  #isSaveDue = false;

  constructor(key: string, runs: Run[], shared: { next: number; limit: number }) {
    this.#key = key;
    this.#runs = runs;
    this.#counter = shared;
  }

  static async of(tabId: number): Promise<RefBook> {
    const key = `refs.${tabId}`;
    counter ??= reserved.get().then((next) => ({ next, limit: next }));
    const [stored, shared] = await Promise.all([chrome.storage.session.get<Record<string, Run[]>>(key), counter]);
    return new RefBook(key, stored[key] ?? [], shared);
  }

  static forget = (tabId: number): Promise<void> => chrome.storage.session.remove(`refs.${tabId}`);

  refOf({ token, count }: Numbering, id: number): string {
    const latest = this.#runs.findLast((run) => run.token === token && run.firstId <= id);
    const covered = latest ? latest.firstId + latest.count : 0;
    const run = latest && id < covered ? latest : this.#extend(token, covered, Math.max(count, id + 1) - covered);
    return `e${run.firstRef + id - run.firstId}`;
  }

  lookUp(ref: number): { token: string; id: number } | undefined {
    const run = this.#runs.findLast(({ firstRef, count }) => ref >= firstRef && ref < firstRef + count);
    return run && { token: run.token, id: run.firstId + ref - run.firstRef };
  }

  /** After a navigation. */
  clear(): void {
    this.#runs = [];
  }

  #extend(token: string, firstId: number, count: number): Run {
    const shared = this.#counter;
    const last = this.#runs.at(-1);
    const continues = last?.token === token && last.firstRef + last.count === shared.next;
    const run = continues ? last : { token, firstId, firstRef: shared.next, count: 0 };
    if (!continues) this.#runs = [...this.#runs.slice(1 - MOST_RUNS), run];
    run.count += count;
    shared.next += count;
    if (shared.next > shared.limit - RESERVE / 2) void reserved.set((shared.limit = shared.next + RESERVE));
    this.#saveSoon();
    return run;
  }

  #saveSoon(): void {
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    setTimeout(() => {
      this.#isSaveDue = false;
      void chrome.storage.session.set({ [this.#key]: this.#runs });
    }, 200);
  }
}
