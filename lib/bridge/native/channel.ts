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
import { continueConversation, finishConversation } from './conversations.ts';

const MAX_LABEL_LENGTH = 80;

export const ownVersions = (): Versions => ({ protocol: PROTOCOL, version: chrome.runtime.getManifest().version });

/** One connected agent. */
export class Channel {
  readonly peer: Peer<ExtensionMethods, AgentMethods>;
  conversation: Pick<CallRequest, 'conversation' | 'lingers'> | undefined;
  readonly #ownsProfile: boolean;
  readonly #running = new Map<number, AbortController>();

  constructor(write: (text: string) => void, ownsProfile: boolean) {
    this.#ownsProfile = ownsProfile;
    this.peer = new Peer(write, {
      hello: ownVersions,
      call: (request) => this.#call(request),
      cancel: ({ callId }) => this.#running.get(callId)?.abort(),
    });
  }

  /** The link broke. The agent may come back and carry on. */
  interrupt(): void {
    for (const controller of this.#running.values()) controller.abort();
    this.peer.close(new ToolError('cancelled', 'The agent disconnected.', 'Connect again.'));
  }

  /** The agent left. */
  async close(): Promise<void> {
    this.interrupt();
    if (this.conversation?.lingers === false) await finishConversation(this.conversation.conversation);
  }

  async #call({ callId, tool, args, label, conversation, lingers }: CallRequest): Promise<Reply> {
    const controller = new AbortController();
    this.#running.set(callId, controller);
    this.conversation = { conversation, lingers };
    try {
      const { details, ...reply } = await execute(tool, args, {
        conversationId: await continueConversation(conversation),
        source: 'external',
        label: label.slice(0, MAX_LABEL_LENGTH),
        ownsProfile: this.#ownsProfile,
        files: this.#files(callId, controller.signal),
        signal: controller.signal,
        onProgress: (progress) => this.peer.notify('progress', { callId, progress }),
      });
      return reply;
    } finally {
      this.#running.delete(callId);
    }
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
