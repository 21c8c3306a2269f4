import type { Protocol } from 'devtools-protocol';
import type { Page } from '../../../browser/page.ts';

const MOST_REQUESTS = 500;
export const LONGEST_BODY = 100_000;
const LONGEST_URL = 8000;
const BUFFERS = { maxTotalBufferSize: 30_000_000, maxResourceBufferSize: 5_000_000, maxPostDataSize: LONGEST_BODY };
const NO_BUFFERS = { maxTotalBufferSize: 0, maxPostDataSize: 1024 };

export interface Exchange {
  id: string;
  /** Chrome's. It is the same for each hop of a redirect, and only the last hop has a body. */
  source?: { requestId: string; sessionId?: string };
  /** The document that asked. */
  documentUrl: string;
  type: string;
  request: Pick<Protocol.Network.Request, 'method' | 'url' | 'headers' | 'postData' | 'hasPostData'>;
  response?: Pick<Protocol.Network.Response, 'status' | 'headers' | 'mimeType'>;
  failure?: string;
  startedAt: number;
  ms?: number;
  body?: string;
}

export const isText = (mimeType = ''): boolean => /^text\/|json|xml|javascript|urlencoded|graphql/.test(mimeType);

/** One character more than is shown, which tells that it was cut. Cloned, as a slice would keep the whole alive. */
const kept = (body: string) => structuredClone(body.slice(0, LONGEST_BODY + 1));

/** A tab's latest requests. It keeps the debugger attached until it is stopped. */
export class Recording {
  readonly exchanges: Exchange[] = [];
  count = 0;
  readonly #page: Page;
  readonly #byRequestId = new Map<string, Exchange>();
  readonly #cleanUp = new DisposableStack();

  constructor(page: Page) {
    this.#page = page;
    const { cdp } = page;
    const listeners = [
      page.keepAttached(),
      cdp.on(
        'Target.attachedToTarget',
        ({ sessionId }) => void cdp.send('Network.enable', BUFFERS, { sessionId }).catch(() => {}),
      ),
      cdp.on('Network.requestWillBeSent', (event, sessionId) => this.#begin(event, sessionId)),
      cdp.on('Network.responseReceived', ({ requestId, response, timestamp }) =>
        this.#answer(requestId, response, timestamp),
      ),
      cdp.on('Network.loadingFailed', ({ requestId, errorText, blockedReason, corsErrorStatus }) => {
        const exchange = this.#byRequestId.get(requestId);
        if (exchange)
          exchange.failure = corsErrorStatus ? `CORS ${corsErrorStatus.corsError}` : (blockedReason ?? errorText);
      }),
      // Chrome drops bodies when the tab navigates, and these are the ones that get asked for.
      cdp.on('Network.loadingFinished', ({ requestId }, sessionId) => {
        const exchange = this.#byRequestId.get(requestId);
        if (exchange?.source) exchange.source.sessionId = sessionId;
        if (exchange && /^(?:XHR|Fetch)$/.test(exchange.type)) void this.bodyOf(exchange);
      }),
    ];
    for (const remove of listeners) this.#cleanUp.defer(remove);
  }

  get isOn(): boolean {
    return !this.#cleanUp.disposed;
  }

  start = (): Promise<unknown> => this.#setBuffers(BUFFERS);

  async stop(): Promise<void> {
    this.#cleanUp.dispose();
    await this.#setBuffers(NO_BUFFERS);
  }

  /** Undefined if it is not text, or if Chrome no longer has it. */
  async bodyOf(exchange: Exchange): Promise<string | undefined> {
    const { source, response } = exchange;
    if (exchange.body !== undefined || !source || !isText(response?.mimeType)) return exchange.body;
    const { requestId, sessionId } = source;
    const result = await this.#page.cdp
      .send('Network.getResponseBody', { requestId }, { sessionId })
      .catch(() => undefined);
    if (result)
      exchange.body = kept(
        result.base64Encoded ? new TextDecoder().decode(Uint8Array.fromBase64(result.body)) : result.body,
      );
    return exchange.body;
  }

  #setBuffers(buffers: Protocol.Network.EnableRequest): Promise<unknown> {
    const { cdp, frames } = this.#page;
    const sessions = new Set(frames.all().map(({ sessionId }) => sessionId));
    return Promise.allSettled([...sessions].map((sessionId) => cdp.send('Network.enable', buffers, { sessionId })));
  }

  #begin(event: Protocol.Network.RequestWillBeSentEvent, sessionId: string | undefined): void {
    const { requestId, redirectResponse, timestamp, documentURL, type = 'Other' } = event;
    const { method, url, headers, postData, hasPostData } = event.request;
    if (!/^https?:/.test(url)) return;
    if (redirectResponse) {
      this.#answer(requestId, redirectResponse, timestamp);
      delete this.#byRequestId.get(requestId)?.source;
    }
    const request = { method, url: url.slice(0, LONGEST_URL), headers, postData, hasPostData };
    const exchange = {
      id: `r${++this.count}`,
      source: { requestId, sessionId },
      documentUrl: documentURL,
      type,
      request,
      startedAt: timestamp,
    };
    this.#byRequestId.set(requestId, exchange);
    if (this.exchanges.push(exchange) > MOST_REQUESTS)
      this.#byRequestId.delete(this.exchanges.shift()?.source?.requestId ?? '');
  }

  #answer(requestId: string, { status, headers, mimeType }: Protocol.Network.Response, timestamp: number): void {
    const exchange = this.#byRequestId.get(requestId);
    if (exchange)
      Object.assign(exchange, {
        response: { status, headers, mimeType },
        ms: Math.round((timestamp - exchange.startedAt) * 1000),
      });
  }
}
