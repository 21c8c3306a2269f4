import type { Protocol } from 'devtools-protocol';
import type { TabDebugger } from '../cdp/tab-debugger.ts';
import { shorten } from '../page/text.ts';

const MOST_MESSAGES = 500;
const LONGEST_MESSAGE = 2000;

interface Message {
  level: string;
  text: string;
  /** Of the frame that it came from. */
  origin: string;
  timestamp: number;
}

function describe({ value, description, preview, type, subtype }: Protocol.Runtime.RemoteObject): string {
  if (!preview || !(subtype === undefined || subtype === 'array'))
    return description ?? String(type === 'undefined' ? type : value);
  const parts = preview.properties.map(({ name, type, value = type }) => {
    const shown = type === 'string' ? JSON.stringify(value) : value;
    return subtype ? shown : `${JSON.stringify(name)}: ${shown}`;
  });
  const inner = [...parts, ...(preview.overflow ? ['…'] : [])].join(', ');
  return subtype ? `[${inner}]` : `{${inner}}`;
}

function format(args: Protocol.Runtime.RemoteObject[]): string {
  const [first = '', ...rest] = args.map(describe);
  const filled = first.replace(/%[sdifoOc]/g, (code) => {
    const argument = rest.shift() ?? code;
    return code === '%c' ? '' : argument;
  });
  return [filled, ...rest].join(' ');
}

/** A tab's latest console messages. Chrome replays the present page's on attaching, so this must listen before that. */
export class ConsoleLog {
  dropped = 0;
  readonly #cdp: TabDebugger;
  readonly #messages: Message[] = [];
  #logging: Promise<void> | undefined;

  constructor(cdp: TabDebugger) {
    this.#cdp = cdp;
    // Only the page's own worlds are listed, which leaves out what other extensions say.
    const origins = new Map<string, string>();
    const fromPage = (
      contextId: number | undefined,
      sessionId: string | undefined,
      message: Omit<Message, 'origin'>,
    ) => {
      const origin = origins.get(`${sessionId} ${contextId}`);
      if (origin !== undefined) this.#add({ ...message, origin });
    };
    cdp.on('Runtime.executionContextCreated', ({ context: { id, origin, auxData } }, sessionId) => {
      if (auxData?.isDefault) origins.set(`${sessionId} ${id}`, origin);
      else origins.delete(`${sessionId} ${id}`);
    });
    cdp.on('Runtime.executionContextDestroyed', ({ executionContextId }, sessionId) =>
      origins.delete(`${sessionId} ${executionContextId}`),
    );
    cdp.on('Runtime.consoleAPICalled', ({ type, args, executionContextId, timestamp }, sessionId) => {
      fromPage(executionContextId, sessionId, { level: type, text: format(args), timestamp });
    });
    cdp.on(
      'Runtime.exceptionThrown',
      ({ exceptionDetails: { text, exception, executionContextId }, timestamp }, sessionId) => {
        fromPage(executionContextId, sessionId, {
          level: 'error',
          text: `${text} ${exception ? describe(exception) : ''}`,
          timestamp,
        });
      },
    );
    cdp.on('Log.entryAdded', ({ entry: { level, text, url = '', timestamp } }) => {
      if (level !== 'verbose') this.#add({ level, text: `${text} ${url}`.trim(), origin: url, timestamp });
    });
  }

  async read(): Promise<Message[]> {
    // The browser's own complaints, such as failed loads, are replayed whenever they are first asked for.
    await (this.#logging ??= this.#cdp.send('Log.enable').catch(() => (this.#logging = undefined)));
    return this.#messages.toSorted((a, b) => a.timestamp - b.timestamp);
  }

  #add(message: Message): void {
    if (this.#messages.push({ ...message, text: shorten(message.text, LONGEST_MESSAGE) }) <= MOST_MESSAGES) return;
    this.#messages.shift();
    this.dropped++;
  }
}
