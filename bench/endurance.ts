/** Whether memory, storage and speed level off over thousands of actions, and what the largest inputs do. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeMachine } from '../tests/support/command-line.ts';
import { answerPrompts } from '../tests/support/prompts.ts';
import { startSite } from '../tests/support/site.ts';
import { isQuick, median } from './support/timing.ts';

const [ACTIONS, TABS, ELEMENTS] = isQuick ? [250, 5, 20_000] : [5000, 20, 200_000];
const PARTS = 5;
const MB = 2 ** 20;

const rows = (count, seed) =>
  Array.from(
    { length: count },
    (_, at) => `<tr><td>Order ${seed}-${at}<td>A parcel of things<td><a href="/?n=${seed}-${at}">Open ${at}</a>`,
  ).join('');
const CONTROLS = `<label>Note <input></label><button onclick="count.value++">Add</button><output id="count">0</output>`;
const site = await startSite({
  '/': ({ query }) => `<title>Orders</title>${CONTROLS}<table>${rows(300, query.n)}</table>`,
  '/huge': `<title>Huge</title>${CONTROLS}<table>${rows(ELEMENTS / 5, 0)}</table><button onclick="this.after('Reached')">Last</button>`,
  '/upload': `<label>File <input type="file" onchange="this.after('Got ' + this.files[0].size)"></label>`,
});

/** What is done in a tab at each visit. */
const roundOf = (number) => [
  ['navigate', { url: site.url(`/?n=${number}`) }],
  ['fill', { name: 'Note', text: `A note for round ${number}` }],
  ['click', { name: 'Add' }],
  ['snapshot', { urls: true }],
  ['find', { text: 'Open 250' }],
  ['get', { what: 'value', name: 'Note' }],
  ['click', { name: 'Add' }],
  ['check_exist', { selector: 'output' }],
  ['get', { what: 'text' }],
  ['get', { what: 'title' }],
];

async function timed(action, input) {
  const start = performance.now();
  const reply = await agent.page(action, input);
  return { ...reply, ms: performance.now() - start };
}

/** After a collection, so that it counts what is kept. */
const workerHeap = () =>
  browser.inWorker(async (send) => {
    await send('HeapProfiler.collectGarbage');
    return (await send('Runtime.getHeapUsage')).usedSize / MB;
  });

const storedRows = () =>
  browser.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('tabwright'));
    const texts = await done(db.transaction('texts').objectStore('texts').getAll());
    db.close();
    return { count: texts.length, size: texts.reduce((sum, { length }) => sum + length, 0) };
  });

function residentMb(pid) {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

async function endure() {
  const tabs = [];
  for (let count = 0; count < TABS; count++)
    tabs.push((await agent.tab('open', { url: site.url(`/?n=${count}`) })).data.tab_id);
  const table = [];
  for (let part = 1, round = 0; part <= PARTS; part++) {
    const times = [];
    for (; times.length < ACTIONS / PARTS; round++) {
      for (const [action, input] of roundOf(round)) {
        const { isError, data, ms } = await timed(action, { ...input, tab: tabs[round % TABS] });
        if (isError) throw new Error(`${action} in round ${round}: ${data.message}`);
        times.push(ms);
      }
    }
    // Long replies are stored once calls pause.
    await sleep(1000);
    const stored = await storedRows();
    table.push({
      actions: (part * ACTIONS) / PARTS,
      'mean ms': times.reduce((sum, ms) => sum + ms) / times.length,
      'median ms': median(times),
      'worker heap MB': await workerHeap(),
      'MCP server MB': residentMb(agent.pid),
      'relay MB': residentMb(machine.entry().relayPid),
      'stored replies': stored.count,
      'stored MB': stored.size / MB,
    });
  }
  console.log(`${ACTIONS} actions over ${TABS} tabs, with every guard on:`);
  console.table(
    table.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value.toFixed(1))]))),
  );
}

function report(what, { isError, data, text, ms }, proof) {
  if (!isError && !text.includes(proof)) throw new Error(`${what} did not show "${proof}": ${JSON.stringify(data)}`);
  console.log(`${what}: ${isError ? `refused (${data.error}: ${data.message})` : 'works'}, ${Math.round(ms)} ms`);
}

async function stretch() {
  const page = `Page of ${ELEMENTS} elements`;
  report(`${page}, navigate`, await timed('navigate', { url: site.url('/huge') }), 'Order 0-1');
  report(`${page}, snapshot`, await timed('snapshot'), 'Order 0-1');
  report(`${page}, find`, await timed('find', { text: `Order 0-${ELEMENTS / 5 - 1}` }), 'Order');
  report(`${page}, click`, await timed('click', { name: 'Last', role: 'button' }), 'Reached');
  await agent.page('navigate', { url: site.url('/upload') });
  for (const size of [isQuick ? 5 : 60, 100]) {
    const file = path.join(folder, `${size}.bin`);
    fs.writeFileSync(file, Buffer.alloc(size * 1e6, 7));
    report(`Upload of ${size} MB`, await timed('upload', { name: 'File', files: [file] }), `Got ${size * 1e6}`);
  }
  console.log(`Worker heap afterwards: ${(await workerHeap()).toFixed(1)} MB`);
}

const machine = makeMachine();
const folder = fs.mkdtempSync(path.join(machine.dir, 'files-'));
const browser = await machine.launch('--ask', '--allow-dir', folder);
const agent = await machine.connect();
const user = answerPrompts(browser);
try {
  await agent.page('navigate', { url: site.url('/upload') });
  await user.stop();
  await endure();
  await stretch();
} finally {
  await user.stop();
  await machine.close();
  site.close();
}
