import type { Protocol } from 'devtools-protocol';
import type { Envelope, PageApi } from '../page/api.ts';
import { ToolError } from '../protocol/errors.ts';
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

const sources = new Map<string, Promise<string>>();
function sourceOf(file: string): Promise<string> {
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
  #probe: Promise<string | undefined> | undefined;

  constructor(id: string, host: FrameHost) {
    this.id = id;
    this.#host = host;
  }

  get cdp(): TabDebugger {
    return this.#host.cdp;
  }

  noteContext({ id, uniqueId, origin, name, auxData }: Protocol.Runtime.ExecutionContextDescription): void {
    if (auxData?.isDefault) this.pageWorld = { id, uniqueId };
    else if (origin === location.origin || (name === WORLD_NAME && !this.ourWorld)) this.ourWorld = { id, uniqueId };
  }

  forgetDocument(): void {
    this.pageWorld = this.ourWorld = this.#ready = this.#probe = undefined;
    this.numbering = { token: '', count: 0 };
  }

  /** Puts our scripts into the frame's document, once. */
  ready(): Promise<void> {
    const ready = (this.#ready ??= this.#install().catch((error: unknown) => {
      if (this.#ready === ready) this.#ready = undefined;
      asPageChange(error);
    }));
    return ready;
  }

  async #install(): Promise<void> {
    const injected = this.#host.inject(this);
    const { sessionId } = this;
    // An answer from the frame comes after the events that tell of its worlds.
    const catchUp = () => this.cdp.work('Runtime.getIsolateId', undefined, { sessionId });
    if (!this.pageWorld) await catchUp();
    const probe =
      this.pageWorld && this.#evaluate(await sourceOf('probe.js'), this.pageWorld, { includeCommandLineAPI: true });
    this.#probe = probe?.then(({ objectId }) => objectId).catch(() => undefined);
    await injected;
    if (!this.ourWorld) await catchUp();
    if (this.ourWorld && (await this.evaluate('Object.hasOwn(globalThis, "tabwright")')).value) return;
    // Extensions may not script a blank tab, an error page or some sandboxed frames; the debugger may.
    if (!this.ourWorld)
      await this.cdp.work('Page.createIsolatedWorld', { frameId: this.id, worldName: WORLD_NAME }, { sessionId });
    await this.evaluate(await sourceOf('page.js'));
  }

  async #evaluate(expression: string, world: Context | undefined, options: Evaluation, timeoutMs?: number) {
    if (!world) throw pageChanged();
    const request = { expression, uniqueContextId: world.uniqueId, silent: true, ...options };
    const { result, exceptionDetails } = await this.cdp
      .work('Runtime.evaluate', request, { sessionId: this.sessionId, timeoutMs })
      .catch(asPageChange);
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
    await this.ready();
    const expression = `tabwright.call("${method}", ${JSON.stringify(args)})`;
    const timeoutMs = SLOW_METHODS.includes(method) ? 30_000 : undefined;
    const { value } = await this.#evaluate(expression, this.ourWorld, { awaitPromise: true }, timeoutMs);
    return this.#open<never>(value);
  }

  /** The id of an element that a debugger event has named. */
  async idOfNode(backendNodeId: number): Promise<number> {
    await this.ready();
    const functionDeclaration = 'function () { return tabwright.call("idOfElement", [this]) }';
    const { result } = await this.#callOn(backendNodeId, this.ourWorld, (objectId) => ({
      objectId,
      functionDeclaration,
      awaitPromise: true,
    }));
    return this.#open(result.value);
  }

  /** Lets the probe see the listeners inside the closed shadow roots that the last walk met. */
  async probeClosedRoots(): Promise<void> {
    const probe = await this.#probe;
    if (!probe) return;
    const functionDeclaration = 'function (root) { this.listenIn(root) }';
    const handOver = (root: number) =>
      this.#callOn(root, this.pageWorld, (objectId) => ({
        objectId: probe,
        functionDeclaration,
        arguments: [{ objectId }],
      }));
    const roots = await this.backendNodeIds('tabwright.api.unprobedRoots()');
    await Promise.all(roots.flatMap((root) => (root ? handOver(root) : [])));
  }

  /** Deep serialization gives the ids of a whole array of nodes in one round trip. */
  async backendNodeIds(expression: string): Promise<(number | undefined)[]> {
    const serializationOptions = { serialization: 'deep', maxDepth: 1 } as const;
    const { deepSerializedValue, objectId } = await this.evaluate(expression, { serializationOptions });
    this.#release(objectId);
    const nodes: { value?: { backendNodeId?: number } }[] = deepSerializedValue?.value ?? [];
    return nodes.map(({ value }) => value?.backendNodeId);
  }

  #release(objectId: string | undefined): void {
    if (objectId) this.cdp.send('Runtime.releaseObject', { objectId }, { sessionId: this.sessionId }).catch(() => {});
  }

  async #callOn(
    backendNodeId: number,
    world: Context | undefined,
    request: (objectId?: string) => Protocol.Runtime.CallFunctionOnRequest,
  ) {
    const options = { sessionId: this.sessionId };
    const { object } = await this.cdp
      .work('DOM.resolveNode', { backendNodeId, executionContextId: world?.id }, options)
      .catch(asPageChange);
    return this.cdp
      .work('Runtime.callFunctionOn', request(object.objectId), options)
      .catch(asPageChange)
      .finally(() => this.#release(object.objectId));
  }
}
