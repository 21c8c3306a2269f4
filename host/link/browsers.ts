import net from 'node:net';
import type { Duplex } from 'node:stream';
import { versionMismatch } from '../../lib/protocol/bridge.ts';
import { hasCode, ToolError } from '../../lib/protocol/errors.ts';
import { sleep } from '../../lib/protocol/waiting.ts';
import { type Entry, isRunning, isSpent, readEntries } from '../registry.ts';
import { Connection } from './connection.ts';
import { readRemotes, type Remote } from './remotes.ts';

/** A browser that this machine knows of. `key` stays the same when it is renamed. */
export type Browser = { key: string; name: string } & (
  { entry: Entry; remote?: undefined } | { remote: Remote; entry?: undefined }
);

/** The extension restarts a dead host at once, but a dead worker wakes only at its next alarm. */
const HOST_RETURN_MS = 5000;
const WORKER_RETURN_MS = 35_000;
const POLL_MS = 25;

/** The browsers in a registry and over SSH, and the connections to them. */
export class Browsers {
  readonly #registry: string;
  readonly #withRemotes: boolean;
  readonly #connections = new Map<string, Promise<Connection>>();
  readonly #closing = new AbortController();

  constructor(registry: string, { withRemotes }: { withRemotes: boolean }) {
    this.#registry = registry;
    this.#withRemotes = withRemotes;
  }

  known(): Browser[] {
    const local = readEntries(this.#registry).filter((entry) => !isSpent(entry));
    const remotes = this.#withRemotes ? readRemotes() : [];
    const names = [...local, ...remotes].map(({ name }) => name);
    const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
    return [
      ...local.map((entry) => ({
        key: `${entry.number}:${entry.profileId}`,
        name: isShared(entry.name) ? `${entry.name}#${entry.number}` : entry.name,
        entry,
      })),
      ...remotes.map((remote) => ({ key: `ssh:${remote.name}`, name: remote.name, remote })),
    ];
  }

  find(key: string): Browser | undefined {
    return this.known().find((browser) => browser.key === key);
  }

  /** Waits for a browser that is running but has lost its link. Throws `not_connected` or `version_mismatch`. */
  connect(key: string): Promise<Connection> {
    const existing = this.#connections.get(key);
    if (existing) return existing;
    const connecting = this.#connectWhenBack(key);
    this.#connections.set(key, connecting);
    connecting.catch(() => this.#connections.delete(key));
    return connecting;
  }

  close(): void {
    this.#closing.abort();
  }

  async #connectWhenBack(key: string): Promise<Connection> {
    const started = Date.now();
    for (;;) {
      const browser = this.find(key);
      const outcome = browser ? await this.#open(browser) : 'It has closed.';
      if (outcome instanceof Connection) return outcome;
      const entry = this.find(key)?.entry;
      const deadline = entry?.leftAt ? entry.leftAt + WORKER_RETURN_MS : started + HOST_RETURN_MS;
      if (!entry || !isRunning(entry, 'browserPid') || Date.now() > deadline) {
        throw new ToolError('not_connected', outcome, '`tabwright doctor` names the broken link.');
      }
      await sleep(POLL_MS, this.#closing.signal);
    }
  }

  /** A connection, or why there is none. */
  async #open({ key, entry, remote }: Browser): Promise<Connection | string> {
    const running = entry && isRunning(entry, 'browserPid');
    const mismatch = running && versionMismatch(entry.relay, entry.extension);
    if (mismatch) throw mismatch;
    const stopped = entry && (running ? 'Its extension has stopped.' : 'It is not running.');
    if (stopped && entry.leftAt) return stopped;
    const stream: Duplex = entry ? net.connect(entry.address) : (await import('./ssh.ts')).openSsh(remote);
    const connection = new Connection(stream, entry?.launch);
    const close = () => connection.close();
    this.#closing.signal.addEventListener('abort', close);
    stream.once('close', () => this.#closing.signal.removeEventListener('abort', close));
    try {
      this.#closing.signal.throwIfAborted();
      await connection.greet();
    } catch (error) {
      close();
      if (hasCode(error, 'version_mismatch')) throw error;
      return (connection.fault && (stopped ?? connection.fault.message)) ?? 'Its extension does not answer.';
    }
    stream.once('close', () => this.#connections.delete(key));
    return connection;
  }
}
