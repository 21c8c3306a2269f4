import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A real sshd on loopback that lets in one new key. `options` are for `ssh -o`. */
export async function startSshd(dir) {
  const [hostKey, userKey, knownHosts] = ['host-key', 'user-key', 'known-hosts'].map((name) => path.join(dir, name));
  for (const key of [hostKey, userKey]) execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  // As root, sshd wants the empty folder that its service would have made.
  if (process.getuid() === 0) fs.mkdirSync('/run/sshd', { recursive: true });
  const port = await freePort();
  fs.writeFileSync(knownHosts, `[127.0.0.1]:${port} ${fs.readFileSync(`${hostKey}.pub`, 'utf8')}`);
  const settings = [
    `ListenAddress=127.0.0.1:${port}`,
    `HostKey=${hostKey}`,
    `AuthorizedKeysFile=${userKey}.pub`,
    'AuthenticationMethods=publickey',
    'StrictModes=no',
    'PidFile=none',
  ];
  const sshd = spawn('/usr/sbin/sshd', ['-D', '-e', '-f', '/dev/null', ...settings.flatMap((line) => ['-o', line])]);
  const [said] = await once(sshd.stderr, 'data');
  if (!String(said).includes('listening')) throw new Error(String(said));
  return {
    target: `${os.userInfo().username}@127.0.0.1`,
    options: [`Port=${port}`, `IdentityFile=${userKey}`, 'IdentitiesOnly=yes', `UserKnownHostsFile=${knownHosts}`],
    close: () => void sshd.kill(),
  };
}
