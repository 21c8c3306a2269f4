/** Each page action's example from the manual, through each interface, on a small page and on a huge one. */
import fs from 'node:fs';
import path from 'node:path';
import { pageTool } from '../lib/protocol/specs/page.ts';
import { DELIVERY, preparePage } from '../tests/fixtures/delivery.ts';
import { startAgent } from '../tests/support/agent.ts';
import { makeMachine } from '../tests/support/command-line.ts';
import { act } from '../tests/support/provider.ts';
import { startSite } from '../tests/support/site.ts';
import { isQuick, median, repeat, timed } from './support/timing.ts';

const REPEATS = isQuick ? 1 : 3;
const only = process.env.ACTIONS?.split(',');
const ledger = Array.from(
  { length: 5000 },
  (_, n) =>
    `<tr><td><a href="/order/${n}">Order ${n}</a><td>Handed to the carrier<td>${n % 997}.50<td><button>Refund</button>`,
);
const site = await startSite({ '/small': DELIVERY, '/huge': `${DELIVERY}<table>${ledger.join('')}</table>` });

/** A call is timed from the scripted model's answer to the next request that it gets. */
async function viaPanel() {
  const agent = await startAgent();
  let turn = Promise.withResolvers();
  agent.provider.script = (request) =>
    request.tools.length === 0 ? 'Summary.' : new Promise((answer) => turn.resolve({ request, answer }));
  async function page(action, input) {
    const { answer } = await turn.promise;
    turn = Promise.withResolvers();
    answer(act(action, input));
    return (await turn.promise).request.data;
  }
  // A new message starts the budgets and the count of repeats again.
  async function inOneRun(work) {
    await agent.send('bench', `Work on ${site.url()}`);
    const result = await work();
    const { answer } = await turn.promise;
    turn = Promise.withResolvers();
    answer('Done.');
    await agent.ended('bench');
    return result;
  }
  return { page, inOneRun, skips: ['upload'], close: agent.close };
}

async function onMachine(pageOf) {
  const machine = makeMachine();
  fs.writeFileSync(path.join(machine.dir, 'receipt.txt'), 'Paid');
  await machine.launch();
  return { page: await pageOf(machine), inOneRun: (work) => work(), skips: [], close: machine.close };
}

const flagsOf = (input) =>
  Object.entries(input).flatMap(([name, value]) => [
    `--${name}`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);

const INTERFACES = {
  MCP: () =>
    onMachine(async (machine) => {
      const agent = await machine.connect('bench', '--allow-dir', machine.dir);
      return async (action, input) => (await agent.page(action, input)).data;
    }),
  'command line': () => onMachine((machine) => (action, input) => machine.json('page', action, ...flagsOf(input))),
  panel: viaPanel,
};

// A vision click is a screenshot, a click and a model's own time.
const actions = Object.entries(pageTool.actions).filter(
  ([name]) => name !== 'click_vlm' && (only?.includes(name) ?? true),
);
const table = Object.fromEntries(actions.map(([name]) => [name, {}]));
for (const [via, start] of Object.entries(INTERFACES)) {
  const { page, inOneRun, skips, close } = await start();
  try {
    for (const size of ['small', 'huge']) {
      await inOneRun(() => page('navigate', { url: site.url(`/${size}`) }));
      for (const [action, { example }] of actions.filter(([name]) => !skips.includes(name))) {
        const measure = async () => {
          const input = { ...example, ...(await preparePage(action, page)) };
          return timed(async () => {
            const { error, message } = await page(action, input);
            if (error) throw new Error(`${action}: ${message}`);
          });
        };
        table[action][`${via}, ${size}`] = Math.round(median(await repeat(REPEATS, () => inOneRun(measure))));
      }
    }
  } finally {
    await close();
  }
}
site.close();
console.log(`Milliseconds, median of ${REPEATS}. Targets are given by name, which searches the whole page.`);
console.table(table);
