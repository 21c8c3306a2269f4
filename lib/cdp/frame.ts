import type { Protocol } from 'devtools-protocol';
import type { Envelope, PageApi } from '../page/api.ts';
import { hasCode, ToolError } from '../protocol/errors.ts';
import { CdpError, type TabDebugger } from './tab-debugger.ts';

type Context = Pick<Protocol.Runtime.ExecutionContextDescription, 'id' | 'uniqueId'>;
type Evaluation = Omit<Protocol.Runtime.EvaluateRequest, 'expression'>;
type Returned<Method extends keyof PageApi> = Promise<Awaited<ReturnType<PageApi[Method]>>>;

/** What a frame needs of the tab that it is in. */
export interface FrameHost {
  cdp: TabDebugger;
  /** Injects the page script as a content script, which makes the extension's world if there is none yet. */
  inject(frame: Frame): Promise<void>;
  onSecrets(values: string[]): void;
}

/** A document, as far as its element ids go. */
export interface Numbering {
  token: string;
  count: number;
}

const WORLD_NAME = 'tabwright';
/** These walk the whole page, which takes seconds on the largest. */
const SLOW_METHODS: (keyof PageApi)[] = ['rest', 'whole', 'search', 'quiet', 'text'];

const NOT_REPEATABLE: (keyof PageApi)[] = ['paste', 'scroll', 'addBytes', 'giveFiles', 'dropFiles'];

const sources = new Map<string, Promise<string>>();
export function sourceOf(file: string): Promise<string> {
  const source = sources.get(file) ?? fetch(chrome.runtime.getURL(file)).then((response) => response.text());
  sources.set(file, source);
  return source;
}

export const pageChanged = (): ToolError =>
  new ToolError(
    'page_changed',
    'The page was replaced in the middle of the action.',
    'Take a snapshot to see where things stand.',
  );

/** Resolves to `fallback` if the document goes away under the work. */
export function unlessPageChanges<T, F>(work: Promise<T>, fallback: F): Promise<T | F> {
  return work.catch((error: unknown) => {
    if (!hasCode(error, 'page_changed')) throw error;
    return fallback;
  });
}

/** A command that Chrome refuses in a frame means that its document has gone. */
function asPageChange(error: unknown): never {
  throw error instanceof CdpError ? pageChanged() : error;
}

export class Frame {
  readonly id: string;
  parent: Frame | undefined;
  url = '';
  /** As of the last call. */
  title = '';
  sessionId: string | undefined;
  /** The id of its `<iframe>` in the parent. */
  ownerId: number | undefined;
  numbering: Numbering = { token: '', count: 0 };
  pageWorld: Context | undefined;
  ourWorld: Context | undefined;
  readonly #host: FrameHost;
  #ready: Promise<void> | undefined;
  #document: string | undefined;

  constructor(id: string, host: FrameHost) {
    this.id = id;
    this.#host = host;
  }

  get cdp(): TabDebugger {
    return this.#host.cdp;
  }

  noteContext({ id, uniqueId, origin, name, auxData }: Protocol.Runtime.ExecutionContextDescription): void {
    if (auxData?.isDefault) this.pageWorld = { id, uniqueId };
    else if (origin === `chrome-extension://${chrome.runtime.id}` || (name === WORLD_NAME && !this.ourWorld))
      this.ourWorld = { id, uniqueId };
  }

  forgetDocument(): void {
    this.pageWorld = this.ourWorld = this.#ready = this.#document = undefined;
    this.numbering = { token: '', count: 0 };
  }

  /** Puts our scripts into the frame's document, once. */
  ready(): Promise<void> {
    const ready = (this.#ready ??= this.#install().catch((error: unknown) => {
      if (this.#ready === ready) this.#ready = undefined;
      throw error;
    }));
    return ready;
  }

  async #install(): Promise<void> {
    // An answer from the frame comes after the events that tell of its worlds.
    const catchUp = () => this.work('Runtime.evaluate', { expression: '0' });
    // The debugger hears of a new document a moment before `chrome.scripting` can reach it, hence a second try.
    for (let tries = 0; tries === 0 || (tries === 1 && !this.ourWorld); tries++) {
      await this.#host.inject(this);
      if (!this.ourWorld) await catchUp();
    }
    const call = 'Object.hasOwn(globalThis, "tabwright") && tabwright.call("readyState", [])';
    const answer = this.ourWorld && (await this.evaluate(call, { awaitPromise: true })).value;
    if (answer) return void this.#open(answer);
    // Extensions may not script a blank tab, an error page or some sandboxed frames; the debugger may.
    if (!this.ourWorld) await this.work('Page.createIsolatedWorld', { frameId: this.id, worldName: WORLD_NAME });
    await this.evaluate(await sourceOf('page.js'));
  }

  async #evaluate(expression: string, world: Context | undefined, options: Evaluation, timeoutMs?: number) {
    if (!world) throw pageChanged();
    const request = { expression, uniqueContextId: world.uniqueId, silent: true, ...options };
    const { result, exceptionDetails } = await this.work('Runtime.evaluate', request, { timeoutMs });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result;
  }

  /** In our own world, for what cannot travel as JSON. The frame must be `ready`. */
  evaluate(expression: string, options: Evaluation = {}): Promise<Protocol.Runtime.RemoteObject> {
    return this.#evaluate(expression, this.ourWorld, options);
  }

  #open<T>(json: string): T {
    const { value, error, secrets, token, count, title } = JSON.parse(json) as Envelope;
    this.title = title;
    this.numbering = { token, count };
    if (secrets.length) this.#host.onSecrets(secrets);
    if (error) throw new ToolError(error.code, error.message, error.hint);
    return value as T;
  }

  /** Calls a function of `lib/page/api.ts` in this frame. */
  async call<Method extends keyof PageApi>(method: Method, ...args: Parameters<PageApi[Method]>): Returned<Method> {
    const expression = `tabwright.call("${method}", ${JSON.stringify(args)})`;
    const timeoutMs = SLOW_METHODS.includes(method) ? 30_000 : undefined;
    const { recoveries } = this.cdp;
    const world = this.ourWorld?.uniqueId;
    const run = () =>
      this.ready().then(() => this.#evaluate(expression, this.ourWorld, { awaitPromise: true }, timeoutMs));
    const { value } = await run().catch(async (error: unknown) => {
      if (this.cdp.recoveries === recoveries || NOT_REPEATABLE.includes(method)) throw error;
      // The debugger was thrown out and is back, so the document may well be the same.
      await this.ready();
      if (world && this.ourWorld?.uniqueId !== world) throw error;
      return run();
    });
    return this.#open<never>(value);
  }

  /** A command for this frame's session. */
  work: TabDebugger['work'] = (method, params, options) =>
    this.cdp.work(method, params, { ...options, sessionId: this.sessionId }).catch(asPageChange);

  /** Calls a function of the page API with the values, and with those of the nodes that still exist. */
  async callWithNodes<Method extends 'noteListeners' | 'idOfNode'>(
    method: Method,
    valueByNode: Map<number, unknown>,
  ): Returned<Method> {
    await this.ready();
    const objectGroup = crypto.randomUUID();
    const resolve = async ([backendNodeId, value]: [number, unknown]) => {
      const { object } = await this.work('DOM.resolveNode', {
        backendNodeId,
        objectGroup,
        executionContextId: this.ourWorld?.id,
      });
      return { objectId: object.objectId, value };
    };
    const outcomes = await Promise.allSettled([...valueByNode].map(resolve));
    const nodes = outcomes.flatMap((outcome) =>
      outcome.status === 'fulfilled' && outcome.value.objectId ? outcome.value : [],
    );
    const { result } = await this.work('Runtime.callFunctionOn', {
      functionDeclaration: `(values, ...nodes) => tabwright.call("${method}", [values, nodes])`,
      arguments: [{ value: nodes.map(({ value }) => value) }, ...nodes.map(({ objectId }) => ({ objectId }))],
      uniqueContextId: this.ourWorld?.uniqueId,
      awaitPromise: true,
    }).finally(() => this.#release(objectGroup));
    return this.#open<never>(result.value);
  }

  /** The id of an element that the debugger has named. */
  idOfNode = (backendNodeId: number): Promise<number> =>
    this.callWithNodes('idOfNode', new Map([[backendNodeId, null]]));

  /** In the page's own world: asking for listeners through ours crashes the tab. */
  async documentHandle(): Promise<string | undefined> {
    await this.ready();
    return (this.#document ??= this.pageWorld && (await this.#evaluate('document', this.pageWorld, {})).objectId);
  }

  /** Deep serialization gives the ids of a whole array of nodes in one round trip. */
  async backendNodeIds(expression: string): Promise<(number | undefined)[]> {
    const options = { objectGroup: 'nodes', serializationOptions: { serialization: 'deep', maxDepth: 1 } } as const;
    const { deepSerializedValue } = await this.evaluate(expression, options);
    this.#release(options.objectGroup);
    const nodes: { value?: { backendNodeId?: number } }[] = deepSerializedValue?.value ?? [];
    return nodes.map(({ value }) => value?.backendNodeId);
  }

  #release(objectGroup: string): void {
    this.cdp.send('Runtime.releaseObjectGroup', { objectGroup }, { sessionId: this.sessionId }).catch(() => {});
  }
}
