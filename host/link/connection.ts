import type { Duplex } from 'node:stream';
import { Peer } from '../../lib/protocol/bridge-peer.ts';
import {
  type AgentMethods,
  type CallRequest,
  type ExtensionMethods,
  versionMismatch,
} from '../../lib/protocol/bridge.ts';
import type { Progress } from '../../lib/protocol/caller.ts';
import { hasCode, ToolError } from '../../lib/protocol/errors.ts';
import type { Reply } from '../../lib/protocol/reply.ts';
import { abortable, within } from '../../lib/protocol/waiting.ts';
import { OWN_VERSIONS } from '../home.ts';
import type { LaunchGrant } from '../registry.ts';
import type { FileRules } from './files.ts';

export interface CallOptions {
  files: FileRules;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const HELLO_TIMEOUT_MS = 15_000;

/** An agent's channel to one browser. */
export class Connection {
  readonly #stream: Duplex;
  readonly #peer: Peer<AgentMethods, ExtensionMethods>;
  readonly #running = new Map<number, CallOptions>();
  /** Calls that the extension has not yet said it has. */
  readonly #unconfirmed = new Set<number>();
  #calls = 0;
  #channelId = '';
  /** Why the stream broke, if it said. */
  fault: Error | undefined;

  constructor(stream: Duplex, launch?: LaunchGrant) {
    this.#stream = stream;
    this.#peer = new Peer((text) => stream.write(text), {
      arrived: ({ callId }) => void this.#unconfirmed.delete(callId),
      progress: ({ callId, progress }) => this.#running.get(callId)?.onProgress?.(progress),
      readFile: async ({ callId, path }) => {
        const rules = this.#fileRules(callId);
        const allowDirs = [...rules.allowDirs, ...(launch?.allowDirs ?? [])];
        const { readAllowedFile } = await import('./files.ts');
        return readAllowedFile(path, { ...rules, allowDirs }, launch ? [launch.profile, launch.registry] : []);
      },
      writeFile: async ({ callId, file }) => (await import('./files.ts')).writeNewFile(file, this.#fileRules(callId)),
    });
    stream.setEncoding('utf8');
    stream.on('data', (piece: string) => {
      try {
        this.#peer.receive(piece);
      } catch (error) {
        stream.destroy(error as Error);
      }
    });
    stream.on('error', (error) => (this.fault = error));
    stream.on('close', () => {
      const message = 'The link to the browser broke during the call, so the action may or may not have happened.';
      this.#peer.close(
        new ToolError('in_doubt', message, 'It reconnects by itself. Look before repeating the action.'),
      );
    });
  }

  /** Resolves once the extension itself has answered. */
  async greet(): Promise<void> {
    const extension = await within(HELLO_TIMEOUT_MS, this.#peer.request('hello', OWN_VERSIONS), () => {
      throw new Error('The extension does not answer.');
    });
    const mismatch = versionMismatch(OWN_VERSIONS, extension);
    if (mismatch) throw mismatch;
    this.#channelId = extension.channelId;
  }

  /** A call sent just as the link broke goes again over `reconnect`, if the extension is sure that it never arrived. */
  async call(
    request: Omit<CallRequest, 'callId'>,
    options: CallOptions,
    reconnect?: () => Promise<Connection>,
  ): Promise<Reply> {
    options.signal?.throwIfAborted();
    const callId = ++this.#calls;
    this.#running.set(callId, options);
    this.#unconfirmed.add(callId);
    try {
      return await abortable(this.#peer.request('call', { ...request, callId }), options.signal);
    } catch (error) {
      if (!reconnect || !hasCode(error, 'in_doubt') || !this.#unconfirmed.has(callId)) throw error;
      const next = await abortable(reconnect(), options.signal).catch(() => undefined);
      const asked = next && next.#peer.request('missed', { channelId: this.#channelId, callId });
      if (!next || !(await asked?.catch(() => false))) throw error;
      return await next.call(request, options, reconnect);
    } finally {
      this.#running.delete(callId);
      this.#unconfirmed.delete(callId);
      if (options.signal?.aborted) this.#peer.notify('cancel', { callId });
    }
  }

  close(): void {
    this.#stream.destroy();
  }

  #fileRules(callId: number): FileRules {
    const call = this.#running.get(callId);
    if (!call) throw new ToolError('file_not_allowed', 'The call that needed this file has ended.', 'Call again.');
    return call.files;
  }
}
