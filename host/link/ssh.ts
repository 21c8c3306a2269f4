import { spawn } from 'node:child_process';
import { Duplex } from 'node:stream';
import { lineReader } from '../../lib/protocol/bridge-lines.ts';
import type { Remote } from './remotes.ts';

/** Nobody is there to answer a prompt, and a link that died in a laptop's sleep must be noticed. */
const DEFAULT_OPTIONS = ['BatchMode=yes', 'ConnectTimeout=5', 'ServerAliveInterval=10', 'ClearAllForwardings=yes'];

/** `tabwright pipe` prints this line first. What comes before it is the chatter of a shell's start-up files. */
export const PIPE_BANNER = 'tabwright-pipe';

/** Letters and digits mean the same to every shell, so a name in this form needs no quoting. */
const encodeName = (name: string) => Buffer.from(name).toString('hex');
export const decodeName = (encoded: string): string => Buffer.from(encoded, 'hex').toString();

export function openSsh({ target, command, client, sshOptions }: Remote): Duplex {
  // ssh takes the first value that it is given for an option.
  const options = [...sshOptions, ...DEFAULT_OPTIONS].flatMap((option) => ['-o', option]);
  const ssh = spawn('ssh', ['-T', ...options, '--', target, `${command} pipe ${encodeName(client ?? '')}`]);
  const stream = new Duplex({
    read() {},
    write: (chunk, _encoding, done) => void ssh.stdin.write(chunk, () => done()),
    destroy(error, done) {
      ssh.kill();
      done(error);
    },
  });
  let started = false;
  const skipChatter = lineReader('\n', Infinity, (line) => (started ||= line.endsWith(PIPE_BANNER)));
  // The extension speaks only when spoken to, but its first answer can share a chunk with the banner.
  ssh.stdout.setEncoding('utf8').on('data', (data: string) => {
    for (const piece of started ? [data] : data.split(/(?<=\n)/)) {
      if (started) stream.push(piece);
      else skipChatter(piece);
    }
  });
  let complaint = '';
  ssh.stderr.on('data', (data) => (complaint = (complaint + data).slice(-500)));
  ssh.stdin.on('error', () => {});
  ssh.on('error', (error) => stream.destroy(new Error(`Cannot run ssh: ${error.message}.`)));
  ssh.on('close', () => stream.destroy(new Error(`ssh ${target}: ${complaint.trim() || 'the connection ended.'}`)));
  return stream;
}
