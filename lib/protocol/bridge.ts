/**
 * agent <-socket-> relay <-native port-> extension
 *
 * Each agent's socket is a channel. The relay moves its text in pieces and never reads it, so agent and extension
 * speak JSON-RPC to each other directly, one message to a line (see bridge-peer.ts).
 */
import type { Progress } from './caller.ts';
import { ToolError } from './errors.ts';
import type { Reply } from './reply.ts';

export const HOST_NAME = 'dev.tabwright.host';
export const CONVERSATION_IDLE_MS = 30 * 60_000;
export const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Raise this when one side could no longer understand the other. */
export const PROTOCOL = 1;

export interface Versions {
  protocol: number;
  version: string;
}

export type RelayFrame =
  /** `ownsProfile` comes from how the browser was started. No agent can send this frame. */
  | ({ type: 'ready'; name: string; ownsProfile: boolean } & Versions)
  | { type: 'failed'; message: string }
  | { type: 'text'; channel: number; text: string }
  | { type: 'closed'; channel: number };

export type ExtensionFrame =
  /** Sent first, and again when the user renames the browser. */
  | ({ type: 'profile'; id: string; name: string } & Versions)
  | { type: 'text'; channel: number; text: string }
  | { type: 'close'; channel: number };

export interface CallRequest {
  callId: number;
  tool: string;
  args: unknown;
  label: string;
  /** Calls with the same key are one conversation. */
  conversation: string;
  /** The conversation outlives the channel, until it has been idle: the command line connects anew for each call. */
  lingers: boolean;
}

export interface WireFile {
  name: string;
  base64: string;
}

/** What an agent can ask of the extension. */
export type ExtensionMethods = {
  hello(agent: Versions): Versions & { channelId: string };
  /** True only if it is certain that a call on a channel that broke never arrived, so that it may be sent again. */
  missed(params: { channelId: string; callId: number }): boolean;
  call(request: CallRequest): Reply;
  cancel(params: { callId: number }): void;
};

/** What the extension can ask of an agent, during one of its calls. */
export type AgentMethods = {
  arrived(params: { callId: number }): void;
  progress(params: { callId: number; progress: Progress }): void;
  readFile(params: { callId: number; path: string }): WireFile & { type: string };
  writeFile(params: { callId: number; file: WireFile }): string;
};

/** Says which side to update, if the two cannot work together. */
export function versionMismatch(host: Versions, extension: Versions): ToolError | undefined {
  if (host.protocol === extension.protocol) return undefined;
  const hostIsOlder = host.protocol < extension.protocol;
  return new ToolError(
    'version_mismatch',
    `The tabwright package (${host.version}) is too ${hostIsOlder ? 'old' : 'new'} for the extension (${extension.version}).`,
    hostIsOlder
      ? 'Update the tabwright package, then run `tabwright install`.'
      : 'Update the extension at chrome://extensions.',
  );
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const message = `${name} is ${Math.ceil(bytes / 2 ** 20)} MiB, and the limit is ${MAX_FILE_BYTES / 2 ** 20} MiB.`;
  throw new ToolError('too_large', message, 'Use a smaller file.');
}
