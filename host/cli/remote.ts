import net from 'node:net';
import { ToolError } from '../../lib/protocol/errors.ts';
import { Agent } from '../link/agent.ts';
import { Browsers } from '../link/browsers.ts';
import { Connection } from '../link/connection.ts';
import { readRemotes, type Remote, writeRemotes } from '../link/remotes.ts';
import { decodeName, openSsh, PIPE_BANNER } from '../link/ssh.ts';
import { sharedRegistry } from '../registry.ts';

/** Saves a remote only once it has been seen to work. */
export async function addRemote(remote: Remote): Promise<void> {
  if (new Browsers(sharedRegistry(), { withRemotes: true }).known().some(({ name }) => name === remote.name)) {
    const hint = 'Choose another name, or remove the old one with `tabwright remote remove`.';
    throw new ToolError('invalid_input', `A browser is already named "${remote.name}".`, hint);
  }
  const connection = new Connection(openSsh(remote));
  try {
    await connection.greet();
  } catch (error) {
    if (!connection.fault) throw error;
    const hint = `\`ssh ${remote.target} ${remote.command} doctor\` must pass without a prompt. --command gives the path of tabwright there, and --client chooses among its browsers.`;
    throw new ToolError('not_connected', connection.fault.message, hint);
  } finally {
    connection.close();
  }
  writeRemotes([...readRemotes(), remote]);
  console.log(`Added ${remote.name}. Choose it with: tabwright client use ${remote.name}`);
}

export function removeRemote(name: string): void {
  const remotes = readRemotes();
  if (!remotes.some((remote) => remote.name === name)) {
    throw new ToolError('not_found', `No remote is named "${name}".`, '`tabwright remote list` shows them.');
  }
  writeRemotes(remotes.filter((remote) => remote.name !== name));
}

export function listRemotes(): void {
  for (const { name, target } of readRemotes()) console.log(`${name}\t${target}`);
}

/** The far end of a remote: joins standard input and output to one of this machine's browsers. */
export async function runPipe(encodedName?: string): Promise<void> {
  const browsers = new Browsers(sharedRegistry(), { withRemotes: false });
  const agent = new Agent(browsers);
  if (encodedName) await agent.use(decodeName(encodedName));
  const entry = browsers.find((await agent.connect()).key)?.entry;
  browsers.close();
  if (!entry) throw new Error('The browser has closed.');
  const socket = net.connect(entry.address);
  socket.on('error', ({ message }) => console.error(message));
  socket.on('close', () => process.stdin.destroy());
  console.log(PIPE_BANNER);
  process.stdin.pipe(socket).pipe(process.stdout);
}
