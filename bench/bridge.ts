/** What the bridge adds to a call, what a command costs, and how soon a killed host or worker is back. */
import { spawnSync } from 'node:child_process';
import { makeMachine } from '../tests/support/command-line.ts';
import { BIN } from '../tests/support/mcp.ts';
import { isQuick, median, repeat, timed } from './support/timing.ts';

const [CALLS, COMMANDS, KILLS] = isQuick ? [100, 10, 5] : [1000, 60, 50];

const ms = (time) => `${time.toFixed(1)} ms`;

function node(...args) {
  const { status, stderr } = spawnSync(process.execPath, args, { env: machine.env });
  if (status !== 0) throw new Error(String(stderr));
}

async function listSessions(agent) {
  const { isError, data } = await agent.session('list');
  if (isError) throw new Error(data.message);
}

const machine = makeMachine();
try {
  const browser = await machine.launch();
  const agent = await machine.connect();
  await repeat(50, () => listSessions(agent));

  // The extension refuses an unknown tool before doing any work, so this is the whole way there and back.
  const trips = await repeat(CALLS, () => timed(() => agent.call('no_such_tool', {})));
  console.log(`MCP client to the executor and back: median ${ms(median(trips))} of ${CALLS}`);
  const lists = await repeat(CALLS, () => timed(() => listSessions(agent)));
  console.log(`MCP session list: median ${ms(median(lists))}`);

  const pairs = await repeat(COMMANDS, async () => [
    await timed(() => node('-e', '')),
    await timed(() => node(BIN, 'session', 'list')),
  ]);
  const [bare, command] = [0, 1].map((which) => median(pairs.map((pair) => pair[which])));
  console.log(`tabwright session list: ${ms(command)}, which is ${ms(command - bare)} more than starting Node`);

  const recoveries = await repeat(KILLS, () => {
    process.kill(machine.entry().relayPid, 'SIGKILL');
    return timed(() => listSessions(agent));
  });
  const worst = Math.max(...recoveries);
  console.log(
    `Next call after each of ${KILLS} kills of the host: median ${ms(median(recoveries))}, worst ${ms(worst)}`,
  );

  if (!isQuick) {
    await browser.killWorker();
    console.log(
      `Next call after a kill of the worker: ${((await timed(() => listSessions(agent))) / 1000).toFixed(1)} s`,
    );
  }
} finally {
  await machine.close();
}
