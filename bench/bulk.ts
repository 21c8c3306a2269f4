/** Rows into a form across a kill of the worker, and rows out of a paged list, each at two sizes ten times apart. */
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { contactsApp, orderAt, pagedOrders } from '../tests/fixtures/bulk.ts';
import { startMcp } from '../tests/support/mcp.ts';
import { startSite } from '../tests/support/site.ts';
import { isQuick } from './support/timing.ts';

const [ROWS_IN, ROWS_OUT] = isQuick ? [50, 1000] : [1000, 10_000];
const PAGE_SIZE = 50;
const PATIENT = { timeout: 3_600_000 };

const mcp = await startMcp();
const steps = [
  { action: 'fill_form', fields: ['name', 'email'].map((name) => ({ name, value: `{{${name}}}` })), submit: 'Add' },
];

async function timed(work) {
  const start = performance.now();
  return { ...(await work()), seconds: (performance.now() - start) / 1000 };
}

/** The worker is killed at the worst moment: the server has the middle row, and has not answered yet. */
async function rowsIn(count) {
  const app = contactsApp();
  const site = await startSite(app.routes);
  const names = Array.from({ length: count }, (_, row) => `Person ${row + 1}`);
  const rows = path.join(mcp.filesDir, `${count}.csv`);
  fs.writeFileSync(rows, `name,email\n${names.map((name, row) => `${name},p${row}@example.test`).join('\n')}`);
  app.onPost = () => app.saved.length === count >> 1 && mcp.killWorker();
  await mcp.page('navigate', { url: site.url('/contacts') });
  const first = await timed(() => mcp.page('batch', { steps, rows }, PATIENT));
  assert(first.isError, 'The kill did not cut the batch off.');
  await mcp.wakeWorker();
  const { data, text, seconds } = await timed(() => mcp.page('batch', { steps, rows }, PATIENT));
  site.close();

  const stored = new Set(app.saved.map(({ name }) => name));
  const inDoubt = data.in_doubt ?? [];
  const doubled = app.saved.length - stored.size;
  const skipped = names.filter((name, row) => !stored.has(name) && !inDoubt.includes(row + 1)).length;
  const total = first.seconds + seconds;
  console.log(
    `${count} rows in: ${total.toFixed(1)} s, ${((total * 1000) / count).toFixed(0)} ms a row; ${doubled} doubled, ` +
      `${skipped} silently skipped, ${inDoubt.length} in doubt; reply of ${JSON.stringify(data).length + text.length} characters`,
  );
  assert(doubled === 0 && skipped === 0 && inDoubt.length <= 1, JSON.stringify(data));
  return total;
}

async function rowsOut(count) {
  const site = await startSite({ '/orders': pagedOrders(count, PAGE_SIZE) });
  await mcp.page('navigate', { url: site.url('/orders') });
  const { data, text, seconds } = await timed(() => mcp.page('extract_list', {}, PATIENT));
  site.close();
  assert(data.complete, JSON.stringify(data));
  const lines = fs.readFileSync(data.path, 'utf8').trimEnd().split('\r\n').slice(1);
  assert.deepEqual(
    lines,
    Array.from({ length: count }, (_, row) => orderAt(row).join()),
  );
  console.log(
    `${count} rows out of ${data.pages} pages: ${seconds.toFixed(1)} s; reply of ${JSON.stringify(data).length + text.length} characters`,
  );
  return seconds;
}

try {
  for (const [measure, count] of [
    [rowsIn, ROWS_IN],
    [rowsOut, ROWS_OUT],
  ]) {
    const [small, large] = [await measure(count / 10), await measure(count)];
    console.log(`  ten times the rows took ${(large / small).toFixed(1)} times as long`);
  }
} finally {
  await mcp.close();
}
