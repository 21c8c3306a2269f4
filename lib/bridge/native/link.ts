import { pieces } from '../../protocol/bridge-lines.ts';
import { type ExtensionFrame, HOST_NAME, PROTOCOL, type RelayFrame } from '../../protocol/bridge.ts';
import { Channel, ownVersions } from './channel.ts';
import { browserName, type LinkStatus, profileId } from './state.ts';

/** Far below Chrome's 64 MiB, so that one agent's large file does not hold up the others for long. */
const PIECE_LENGTH = 2 ** 20;

/** Chrome gives these causes as English text only. */
function explain(detail: string): LinkStatus {
  if (detail.includes('not found')) return { state: 'not_installed', detail };
  if (detail.includes('administrator')) return { state: 'blocked_by_policy', detail };
  return { state: detail.includes('forbidden') ? 'forbidden' : 'failed', detail };
}

/** One run of the native host, with the agents that reach the extension through it. */
export class Link {
  readonly #port = chrome.runtime.connectNative(HOST_NAME);
  readonly #channels = new Map<number, Channel>();
  readonly #onStatus: (status: LinkStatus) => void;
  readonly #onEnd: (status: LinkStatus) => void;
  #ownsProfile = false;
  #open = true;
  /** What the host gave as its reason for leaving. */
  #fault: LinkStatus | undefined;

  constructor(onStatus: (status: LinkStatus) => void, onEnd: (status: LinkStatus) => void) {
    this.#onStatus = onStatus;
    this.#onEnd = onEnd;
    this.#port.onMessage.addListener((frame: RelayFrame) => this.#receive(frame));
    this.#port.onDisconnect.addListener(() => {
      const status = explain(chrome.runtime.lastError?.message ?? '');
      this.#end(this.#fault ?? status);
    });
  }

  async introduce(): Promise<void> {
    if (!(await profileId.get())) await profileId.set(crypto.randomUUID());
    this.#post({ type: 'profile', id: await profileId.get(), name: await browserName.get(), ...ownVersions() });
  }

  carries(conversation: string): boolean {
    return [...this.#channels.values()].some((channel) => channel.conversation?.conversation === conversation);
  }

  #end(status: LinkStatus): void {
    this.#open = false;
    for (const channel of this.#channels.values()) channel.interrupt();
    this.#onEnd(status);
  }

  #post(frame: ExtensionFrame): void {
    if (this.#open) this.#port.postMessage(frame);
  }

  #receive(frame: RelayFrame): void {
    switch (frame.type) {
      case 'ready': {
        const { protocol, version, name } = frame;
        this.#ownsProfile = frame.ownsProfile;
        if (protocol === PROTOCOL) return this.#onStatus({ state: 'connected', name, hostVersion: version });
        // Letting go of it means that the next try starts the updated one.
        this.#port.disconnect();
        return this.#end({ state: 'mismatch', host: { protocol, version } });
      }
      case 'failed':
        this.#fault = { state: 'failed', detail: frame.message };
        return;
      case 'text':
        return this.#deliver(frame.channel, frame.text);
      case 'closed':
        void this.#channels.get(frame.channel)?.close();
        this.#channels.delete(frame.channel);
    }
  }

  #deliver(id: number, piece: string): void {
    const write = (line: string) => {
      for (const text of pieces(line, PIECE_LENGTH)) this.#post({ type: 'text', channel: id, text });
    };
    const channel = this.#channels.get(id) ?? new Channel(write, this.#ownsProfile);
    this.#channels.set(id, channel);
    try {
      channel.peer.receive(piece);
    } catch {
      this.#post({ type: 'close', channel: id });
    }
  }
}
