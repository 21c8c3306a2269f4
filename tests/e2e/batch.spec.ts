import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { toXlsx } from '../../lib/sheets/xlsx.ts';
import { contactsApp, page } from '../fixtures/bulk.ts';
import { startMcp } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

let mcp, site, app;
test.beforeAll(async () => (mcp = await startMcp()));
test.afterAll(() => mcp.close());
// Rows are remembered by site, and each test has its own.
test.beforeEach(async () => {
  app = contactsApp();
  site = await startSite(app.routes);
  await mcp.page('navigate', { url: site.url('/contacts') });
});
test.afterEach(() => site.close());

const fields = (...names) => names.map((name) => ({ name, value: `{{${name.toLowerCase()}}}` }));
const add = (...names) => [{ action: 'fill_form', fields: fields(...names), submit: 'Add' }];
const people = (...names) => names.map((name) => ({ name, email: `${name}@example.test` }));
const savedNames = () => app.saved.map(({ name }) => name);

function file(name, content) {
  fs.writeFileSync(path.join(mcp.filesDir, name), content);
  return path.join(mcp.filesDir, name);
}

test('steps run in one call, which returns what was read and the page as it was left', async () => {
  const steps = [
    { action: 'fill', name: 'Name', text: 'Ana \\{{x}}' },
    { action: 'get', what: 'value', name: 'Name' },
    { action: 'click', name: 'Add' },
  ];
  const { data, text } = await mcp.page('batch', { steps });
  expect(data).toMatchObject({ steps_done: 3, url: site.url('/contacts') });
  expect(text).toContain('step 2: {"value":"Ana {{x}}"}');
  expect(text).toContain('Contact 1 added');
  const [, ref] = /textbox "Email" \[(e\d+)\]/.exec(text);
  expect((await mcp.page('fill', { ref, text: 'a@b' })).isError).toBe(false);
});

test('it stops at the first failure, and a wait that times out is one', async () => {
  const steps = [
    { action: 'fill', name: 'Name', text: 'Ana' },
    { action: 'wait', text: 'Never', timeout: 50 },
    { action: 'click', name: 'Add' },
  ];
  const { data, isError } = await mcp.page('batch', { steps });
  expect({ isError, ...data }).toMatchObject({ isError: true, error: 'step_failed', step: 2, steps_done: 1 });
  expect(app.saved).toEqual([]);
});

test('a bad step or an unknown column is refused before anything is done', async () => {
  const unknown = await mcp.page('batch', { steps: [...add('Name'), ...add('Emial')], rows: people('a') });
  expect(unknown.data).toMatchObject({
    message: 'There is no column "emial".',
    _hint: expect.stringContaining('"email"'),
  });
  const misspelt = await mcp.page('batch', { steps: [...add('Name'), { action: 'clik' }], rows: people('a') });
  expect(misspelt.data.message).toMatch(/^Step 2: .*"clik"/);
  expect((await mcp.page('batch', { steps: add('Name') })).data.message).toContain('no rows');
  expect(app.saved).toEqual([]);
});

test('a European export goes into text, date and number fields, by refs that outlive the page', async () => {
  const rows = file(
    'list.csv',
    '\ufeffMembers 2031\r\n\r\n NAME ;Zip;Joined;Credit\r\nAna Núñez;01234;01/02/2031;1.234,5\r\n;;;\r\n李伟;00501;25/12/2030;7\r\nTotal;;;1.241,5\r\n',
  );
  const { text: shown } = await mcp.page('snapshot');
  const refOf = (name) => new RegExp(`"${name}" \\[(e\\d+)\\]`).exec(shown)[1];
  const byRef = fields('Name', 'Zip', 'Joined', 'Credit').map(({ name, value }) => ({ ref: refOf(name), value }));
  const { data, text } = await mcp.page('batch', {
    rows,
    steps: [
      { action: 'fill_form', fields: byRef },
      { action: 'click', ref: refOf('Add') },
    ],
  });
  expect(data).toMatchObject({ rows: 2, done: 2, left_out: ['line 7 (totals)'] });
  expect(text).toMatch(/^rows 1-2 done; the last: Contact 2 added/);
  expect(app.saved).toEqual([
    { name: 'Ana Núñez', email: '', zip: '01234', joined: '2031-02-01', credit: '1234.5' },
    { name: '李伟', email: '', zip: '00501', joined: '2030-12-25', credit: '7' },
  ]);
});

test('a date that could be either is not guessed, and a workbook is read', async () => {
  const workbook = await toXlsx({ columns: ['Name', 'Joined'], rows: [['Ana', '01/02/2031']] });
  const rows = file('list.xlsx', Buffer.from(await workbook.arrayBuffer()));
  expect((await mcp.page('batch', { rows, steps: add('Name', 'Joined') })).data.message).toContain(
    'could be 2031-02-01 or 2031-01-02',
  );
  const steps = [
    { action: 'fill_form', fields: [...fields('Name'), { name: 'Joined', value: '{{joined|mdy}}' }], submit: true },
  ];
  await mcp.page('batch', { rows, steps });
  expect(app.saved.map(({ joined }) => joined)).toEqual(['2031-01-02']);
});

test('a row that the page turns down stops the batch, and the corrected rows go on from there', async () => {
  const rows = [...people('a'), { name: 'b', email: 'none' }, { name: 'c', email: 'nor this' }, ...people('d')];
  const first = await mcp.page('batch', { steps: add('Name', 'Email'), rows });
  expect(first.data).toMatchObject({
    error: 'step_failed',
    row: 2,
    done: 1,
    refused: [2],
    message: expect.stringContaining('That is no email'),
  });
  rows[1].email = 'b@example.test';
  rows.splice(1, 0, ...rows.splice(2, 1));
  // The same complaint is on the page already, and must not pass for a standing banner.
  expect((await mcp.page('batch', { steps: add('Name', 'Email'), rows })).data).toMatchObject({ row: 2, refused: [2] });
  rows[1].email = 'c@example.test';
  expect((await mcp.page('batch', { steps: add('Name', 'Email'), rows })).data).toMatchObject({
    done: 4,
    done_earlier: 1,
  });
  expect(savedNames()).toEqual(['a', 'c', 'b', 'd']);
});

test('changed steps neither repeat nor skip rows unless told which', async () => {
  const rows = [
    { name: 'a', zip: '1' },
    { name: 'b', zip: '123456' },
  ];
  expect((await mcp.page('batch', { steps: add('Name', 'Zip'), rows })).data).toMatchObject({
    error: 'value_rejected',
    row: 2,
    done: 1,
  });
  const steps = [
    { action: 'fill', name: 'Zip', text: '' },
    { action: 'input_enter', name: 'Name', text: '{{name}}{{zip}}' },
  ];
  expect((await mcp.page('batch', { steps, rows })).data._hint).toContain('resume: true');
  await mcp.page('batch', { steps, rows, resume: true });
  expect(savedNames()).toEqual(['a', 'b123456']);
});

test('equal rows are each sent, and a finished batch is sent again only on request', async () => {
  const batch = { steps: add('Name'), rows: people('a', 'a') };
  await mcp.page('batch', batch);
  expect((await mcp.page('batch', batch)).data).toMatchObject({
    done_earlier: 2,
    _hint: expect.stringContaining('Nothing was sent'),
  });
  expect(savedNames()).toEqual(['a', 'a']);
  await mcp.page('batch', { ...batch, resume: false });
  expect(app.saved).toHaveLength(4);
});

test('a button that does nothing is not counted as a row done', async () => {
  const { data } = await mcp.page('batch', {
    steps: [
      { action: 'fill_form', fields: fields('Name') },
      { action: 'click', name: 'Dead' },
    ],
    rows: people('a', 'b'),
  });
  expect(data).toMatchObject({ error: 'no_effect', row: 1, done: 0 });
});

test('what is read for each row goes to a file once it would make the reply long', async () => {
  site.routes['/price'] = ({ query }) => page('Price', `<h1>${query.item.length}</h1>`);
  const rows = Array.from({ length: 14 }, (_, at) => ({ item: `a&b=${'#'.repeat(at)}` }));
  const steps = [
    { action: 'navigate', url: site.url('/price?item={{item}}') },
    { action: 'get', what: 'text', selector: 'h1' },
  ];
  const { data, text } = await mcp.page('batch', { steps, rows });
  expect(text).toContain('row 1 done: 4\nrow 2 done: 5');
  expect(fs.readFileSync(data.path, 'utf8')).toContain(`14,${rows[13].item},done,17`);
});

for (const [how, cutOff] of Object.entries({
  'a stop': (stop) => stop.abort(),
  'a kill of the worker': () => mcp.killWorker().then(mcp.wakeWorker),
})) {
  test(`after ${how} the same call goes on, with the row in flight in doubt`, async () => {
    const stop = new AbortController();
    const progress = [];
    const batch = {
      steps: [{ action: 'navigate', url: site.url('/contacts') }, ...add('Name')],
      rows: people('a', 'b', 'c', 'd'),
    };
    let cut;
    app.onPost = ({ name }) => name === 'b' && (cut = Promise.resolve(cutOff(stop)));
    const first = await mcp
      .page('batch', batch, { signal: stop.signal, onprogress: (one) => progress.push(one) })
      .catch(() => ({ isError: true }));
    await cut;
    expect(first.isError).toBe(true);
    expect(progress[0]).toMatchObject({ total: 4 });
    const { data, text } = await mcp.page('batch', batch);
    expect(data).toMatchObject({ done: 3, done_earlier: 1, in_doubt: [2] });
    expect(text).toContain('row 2 in doubt');
    expect(savedNames()).toEqual(['a', 'b', 'c', 'd']);
  });
}
