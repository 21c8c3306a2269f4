import { Peer } from '../../protocol/bridge-peer.ts';
import {
  type AgentMethods,
  type CallRequest,
  checkFileSize,
  type ExtensionMethods,
  PROTOCOL,
  type Versions,
} from '../../protocol/bridge.ts';
import type { FileAccess } from '../../protocol/caller.ts';
import { ToolError } from '../../protocol/errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import { abortable } from '../../protocol/waiting.ts';
import { execute } from '../../tools/execute.ts';
import { neverArrived, noteArrival, noteClosed } from './arrivals.ts';
import { continueConversation, finishConversation } from './conversations.ts';

const MAX_LABEL_LENGTH = 80;

/** A call that is over sooner needs no word of its arrival. */
const ACKNOWLEDGE_AFTER_MS = 10;

export const ownVersions = (): Versions => ({ protocol: PROTOCOL, version: chrome.runtime.getManifest().version });

/** One connected agent. */
export class Channel {
  readonly peer: Peer<ExtensionMethods, AgentMethods>;
  conversation: Pick<CallRequest, 'conversation' | 'lingers'> | undefined;
  readonly #id = crypto.randomUUID();
  readonly #ownsProfile: boolean;
  readonly #running = new Map<number, { controller: AbortController; reply: Promise<Reply> }>();

  constructor(write: (text: string) => void, ownsProfile: boolean) {
    this.#ownsProfile = ownsProfile;
    this.peer = new Peer(write, {
      hello: () => noteArrival(this.#id, 0).then(() => ({ ...ownVersions(), channelId: this.#id })),
      missed: ({ channelId, callId }) => neverArrived(channelId, callId),
      call: (request) => this.#call(request),
      cancel: ({ callId }) => this.#running.get(callId)?.controller.abort(),
    });
  }

  /** The link broke. The agent may come back and carry on. */
  interrupt(): void {
    noteClosed(this.#id);
    for (const { controller } of this.#running.values()) controller.abort();
    this.peer.close(new ToolError('cancelled', 'The agent disconnected.', 'Connect again.'));
  }

  /** The agent left. A call that was stopped halfway may still open a session, so it is waited for. */
  async close(): Promise<void> {
    this.interrupt();
    await Promise.allSettled([...this.#running.values()].map(({ reply }) => reply));
    if (this.conversation?.lingers === false) await finishConversation(this.conversation.conversation);
  }

  #call(request: CallRequest): Promise<Reply> {
    const { callId } = request;
    const controller = new AbortController();
    const acknowledgement = setTimeout(() => this.peer.notify('arrived', { callId }), ACKNOWLEDGE_AFTER_MS);
    const reply = this.#execute(request, controller.signal).finally(() => {
      clearTimeout(acknowledgement);
      this.#running.delete(callId);
    });
    this.#running.set(callId, { controller, reply });
    this.conversation = { conversation: request.conversation, lingers: request.lingers };
    return reply;
  }

  async #execute({ callId, tool, args, conversation, ...request }: CallRequest, signal: AbortSignal): Promise<Reply> {
    await noteArrival(this.#id, callId);
    const label = request.label.slice(0, MAX_LABEL_LENGTH);
    const { details, ...reply } = await execute(tool, args, {
      conversationId: await continueConversation(conversation, label),
      source: 'external',
      label,
      ownsProfile: this.#ownsProfile,
      files: this.#files(callId, signal),
      signal,
      onProgress: (progress) => this.peer.notify('progress', { callId, progress }),
    });
    return reply;
  }

  /** Files are on the agent's machine, and the agent's process decides which may be read. */
  #files(callId: number, signal: AbortSignal): FileAccess {
    return {
      read: async (path) => {
        const { name, type, base64 } = await abortable(this.peer.request('readFile', { callId, path }), signal);
        return new File([Uint8Array.fromBase64(base64)], name, { type });
      },
      write: async (file) => {
        checkFileSize(file.name, file.size);
        const base64 = new Uint8Array(await file.arrayBuffer()).toBase64();
        return abortable(this.peer.request('writeFile', { callId, file: { name: file.name, base64 } }), signal);
      },
    };
  }
}
