import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { ToolError } from '../protocol/errors.ts';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;
type Params<Method extends keyof Commands> = Commands[Method]['paramsType'][0];
type Result<Method extends keyof Commands> = Promise<Commands[Method]['returnType']>;
type Listener = (params: never, sessionId: string | undefined) => void;
type Setup = (sessionId: string | undefined) => Promise<unknown>;

export interface SendOptions {
  /** A cross-site frame's session. */
  sessionId?: string;
  timeoutMs?: number;
}

/** Chrome's own refusal of a command, as opposed to a deadline or a closed tab. */
export class CdpError extends Error {}

const DEADLINE_MS = 10_000;
const IFRAMES_ONLY = { autoAttach: true, flatten: true, waitForDebuggerOnStart: false, filter: [{ type: 'iframe' }] };

const unresponsive = () =>
  new ToolError(
    'page_unresponsive',
    'The page does not answer; a script may be stuck.',
    'Wait, or navigate to reload it.',
  );

/** One tab's debugger, with its cross-site frames. Every command has a deadline. */
export class TabDebugger {
  readonly tabId: number;
  /** While this holds, a late answer is not the page's fault, and deadlines do not run out. */
  isExcused = () => false;
  /** A command has run out of time since the page was loaded. */
  isStuck = false;
  /** Set while the debugger is being attached again; commands wait for it. */
  recovery: Promise<unknown> | undefined;
  /** Counts how often that has happened. */
  recoveries = 0;
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #setups: Setup[] = [(sessionId) => this.#send('Target.setAutoAttach', IFRAMES_ONLY, { sessionId })];
  readonly #sessions = new Set<string | undefined>([undefined]);
  readonly #obstacles = new Map<string, unknown>();
  /** Each call or wait under way, and whether an obstacle ends it. */
  readonly #waiting = new Map<(error: unknown) => void, boolean>();
  readonly #checks = new Set<() => void>();

  constructor(tabId: number) {
    this.tabId = tabId;
    this.on('Target.attachedToTarget', ({ sessionId }) => {
      this.#sessions.add(sessionId);
      // The frame may be gone before it is set up.
      void Promise.allSettled(this.#setups.map((setup) => setup(sessionId)));
    });
    this.on('Target.detachedFromTarget', ({ sessionId }) => this.#sessions.delete(sessionId));
  }

  async attach(): Promise<void> {
    const target = { tabId: this.tabId };
    // An attachment outlives the worker that made it.
    await chrome.debugger.attach(target, '1.3').catch(async (error: unknown) => {
      await chrome.debugger.detach(target).catch(() => Promise.reject(error));
      await chrome.debugger.attach(target, '1.3');
    });
    this.#sessions.clear();
    this.#sessions.add(undefined);
    this.recovery = undefined;
    await Promise.all(this.#setups.map((setup) => setup(undefined)));
  }

  detach = (): Promise<void> => chrome.debugger.detach({ tabId: this.tabId }).catch(() => {});

  /** Adds to what `attach` does for the tab, and for each cross-site frame as it comes. */
  addSetup(setup: Setup): void {
    this.#setups.unshift(setup);
  }

  /** Runs `setup` now for the tab and its cross-site frames, and again for each later one. */
  async inEverySession(setup: Setup): Promise<void> {
    this.addSetup(setup);
    await Promise.all(
      [...this.#sessions].map((sessionId) =>
        setup(sessionId).catch((error: unknown) => sessionId ?? Promise.reject(error)),
      ),
    );
  }

  on<Name extends keyof Events>(
    name: Name,
    listener: (params: Events[Name][0], sessionId?: string) => void,
  ): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit(name: string, params: unknown, sessionId: string | undefined): void {
    for (const listener of this.#listeners.get(name) ?? []) listener(params as never, sessionId);
    this.recheck();
  }

  send<Method extends keyof Commands>(
    method: Method,
    params?: Params<Method>,
    options: SendOptions = {},
  ): Result<Method> {
    return this.#send(method, params, options);
  }

  /** As `send`, for an action's own commands: an open dialog, a crash or Stop ends it at once. */
  work<Method extends keyof Commands>(
    method: Method,
    params?: Params<Method>,
    options: SendOptions = {},
  ): Result<Method> {
    return this.#send(method, params, options, true);
  }

  /** Resolves to whether the condition, which is checked after each event, came true in time. Obstacles end it. */
  until(condition: () => boolean, timeoutMs: number): Promise<boolean> {
    if (condition()) return Promise.resolve(true);
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const check = () => condition() && resolve(true);
    const timer = setTimeout(() => resolve(condition()), timeoutMs);
    this.#checks.add(check);
    return this.#interruptible(() => promise, true).finally(() => {
      clearTimeout(timer);
      this.#checks.delete(check);
    });
  }

  /** Settles as the promise does, unless an obstacle comes first. */
  unobstructed = <T>(promise: Promise<T>): Promise<T> => this.#interruptible(() => promise, true);

  /** For a condition of `until` that something other than a debugger event has changed. */
  recheck(): void {
    for (const check of this.#checks) check();
  }

  /** Fails all work under way, and all further work until `clear`. */
  obstruct(kind: string, error: unknown): void {
    this.#obstacles.set(kind, error);
    for (const [fail, isWork] of this.#waiting) if (isWork || kind === 'ended') fail(error);
  }

  clear = (kind: string): void => void this.#obstacles.delete(kind);

  #interruptible<T>(start: (fail: (error: unknown) => void) => Promise<T>, isWork: boolean): Promise<T> {
    const obstacle = this.#obstacles.get('ended') ?? (isWork ? this.#obstacles.values().next().value : undefined);
    if (obstacle) return Promise.reject(obstacle);
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    this.#waiting.set(reject, isWork);
    start(reject).then(resolve, reject);
    return promise.finally(() => this.#waiting.delete(reject));
  }

  #send<Method extends keyof Commands>(
    method: Method,
    params: unknown,
    options: SendOptions,
    isWork = false,
  ): Result<Method> {
    const { sessionId, timeoutMs = DEADLINE_MS } = options;
    let timer: ReturnType<typeof setTimeout> | undefined;
    return this.#interruptible(async (fail) => {
      const expire = () => {
        if (this.isExcused()) return wait();
        this.isStuck = true;
        fail(unresponsive());
      };
      const wait = () => void (timer = setTimeout(expire, timeoutMs));
      wait();
      if (this.recovery) await this.recovery;
      try {
        const target = { tabId: this.tabId, sessionId };
        return (await chrome.debugger.sendCommand(target, method, params as Record<string, unknown>)) as never;
      } catch (error) {
        // Chrome fails the command just before it says that the tab has closed, which is the better message.
        await new Promise((resolve) => setTimeout(resolve, 20));
        await this.recovery;
        throw new CdpError(`${method}: ${(error as Error).message}`);
      }
    }, isWork).finally(() => clearTimeout(timer));
  }
}
