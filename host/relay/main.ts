/** The native host. Chrome starts one for each profile, and it joins agents' sockets to the extension's port. */
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { pieces } from '../../lib/protocol/bridge-lines.ts';
import type { ExtensionFrame, RelayFrame } from '../../lib/protocol/bridge.ts';
import { home, makePrivateFolder, OWN_VERSIONS, writeJson } from '../home.ts';
import {
  claimNumber,
  type Entry,
  entryFile,
  GRANT_VARIABLE,
  type LaunchGrant,
  SELF_CHECK_VARIABLE,
  sharedRegistry,
} from '../registry.ts';
import { encodeFrame, frameReader } from './framing.ts';

/** One byte over 1 MiB closes the port, and JSON spends up to six bytes on a character. */
const PIECE_LENGTH = 128 * 1024;
/** The least of the limits of Linux and macOS. Node cuts a longer path short without a word. */
const MAX_SOCKET_PATH_BYTES = 103;

const launch: LaunchGrant | undefined = JSON.parse(process.env[GRANT_VARIABLE] ?? 'null') ?? undefined;
const registry = launch?.registry ?? sharedRegistry();
const sockets = new Map<number, net.Socket>();
let channels = 0;
let listening: Promise<void> | undefined;
let entry: Entry | undefined;

const send = (frame: RelayFrame, sent?: () => void) => process.stdout.write(encodeFrame(frame), sent);

const server = net.createServer((socket) => {
  const channel = ++channels;
  sockets.set(channel, socket);
  socket.setEncoding('utf8');
  socket.on('data', (data: string) => {
    for (const text of pieces(data, PIECE_LENGTH)) send({ type: 'text', channel, text });
  });
  socket.on('error', () => socket.destroy());
  socket.on('close', () => {
    sockets.delete(channel);
    send({ type: 'closed', channel });
  });
});

const address =
  process.platform === 'win32'
    ? `\\\\.\\pipe\\tabwright-${crypto.randomUUID()}`
    : path.join(registry, `${process.pid}.sock`);
const fault =
  Buffer.byteLength(address) > MAX_SOCKET_PATH_BYTES
    ? `${registry} is too long a path for a socket. Set TABWRIGHT_HOME to a shorter one.`
    : undefined;

async function listen(): Promise<void> {
  if (fault) throw new Error(fault);
  makePrivateFolder(registry);
  // An earlier process with this id may have been killed.
  if (process.platform !== 'win32') fs.rmSync(address, { force: true });
  await once(server.listen(address), 'listening');
}

async function register({ id, name, protocol, version }: Extract<ExtensionFrame, { type: 'profile' }>): Promise<void> {
  await (listening ??= listen());
  const number = entry?.number ?? claimNumber(registry, id, process.ppid);
  entry = {
    number,
    profileId: id,
    name: launch?.name || name || `browser-${number}`,
    address,
    browserPid: process.ppid,
    relayPid: process.pid,
    relay: OWN_VERSIONS,
    extension: { protocol, version },
    joinedAt: Date.now(),
    launch,
  };
  writeJson(entryFile(registry, number), entry);
  send({ type: 'ready', name: entry.name, ownsProfile: launch?.ownsProfile ?? false, ...OWN_VERSIONS });
}

function leave(): void {
  try {
    if (entry) writeJson(entryFile(registry, entry.number), { ...entry, leftAt: Date.now() });
  } finally {
    server.close();
    process.exit();
  }
}

if (process.env[SELF_CHECK_VARIABLE]) console.log(JSON.stringify({ ...OWN_VERSIONS, home: home(), fault }));
process.stdin.on(
  'data',
  frameReader<ExtensionFrame>((frame) => {
    if (frame.type === 'profile') void register(frame);
    else if (frame.type === 'text') sockets.get(frame.channel)?.write(frame.text);
    else sockets.get(frame.channel)?.destroy();
  }),
);
process.stdin.on('end', leave);
process.stdout.on('error', leave);
process.on('uncaughtException', ({ message }) => send({ type: 'failed', message }, () => process.exit(1)));
