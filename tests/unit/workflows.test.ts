import * as fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { likeness } from '../../lib/page/bulk/likeness.ts';
import { db } from '../../lib/store/db.ts';
import { generalise } from '../../lib/workflows/generalise.ts';
import { Ledger } from '../../lib/workflows/ledger.ts';
import { exportWorkflow, importWorkflow, saveWorkflow } from '../../lib/workflows/library.ts';
import { describeRows } from '../../lib/workflows/report.ts';
import { fill, literal } from '../../lib/workflows/template.ts';
import { claimDue } from '../../lib/workflows/timetable.ts';

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())));

describe('a placeholder', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'a1 &#?/\'"`\\${}|\n李', '{{', '}}') });

  test('leaves its cell as text in a field, an address and a script', () =>
    fc.assert(
      fc.property(awkward, (cell) => {
        const { text, url, script } = fill(
          { text: '{{a}}', url: 'https://x.test/?q={{a}}&b=1', script: "'{{a}}'" },
          () => cell,
        );
        expect([text, [...new URL(url).searchParams], eval(script)]).toEqual([
          cell,
          [
            ['q', cell],
            ['b', '1'],
          ],
          cell,
        ]);
      }),
    ));

  test('is never made of what a user typed', () =>
    fc.assert(fc.property(awkward, (typed) => fill(literal(typed), () => 'filled') === typed)));

  test('can be a list, and secrets are left to the gate', () =>
    expect(fill({ labels: ['{{a|list}}'], text: '{{secret:x}}' }, () => 'bug, urgent')).toEqual({
      labels: ['bug', 'urgent'],
      text: '{{secret:x}}',
    }));
});

describe('the ledger', () => {
  const open = (rows, rest = {}) =>
    Ledger.open({ site: 's', steps: 1, conversationId: 'c', sends: true, rows: rows.map((row) => [row]), ...rest });

  test('has each row sent once, however often the work is cut off and the rows reordered', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 6 }),
        fc.array(fc.nat(3), { maxLength: 4 }),
        async (rows, cuts) => {
          await db.rowMarks.clear();
          const sent = [];
          for (const cut of [...cuts, Infinity]) {
            const ledger = await open((rows = rows.toReversed()));
            const left = [...rows.keys()].filter((row) => !ledger.marks[row]);
            for (const [count, row] of left.slice(0, cut + 1).entries()) {
              await ledger.mark(row, 'sent');
              sent.push(rows[row]);
              if (count < cut) await ledger.mark(row, 'done');
            }
            await ledger.close();
          }
          expect(sent.toSorted()).toEqual(rows.toSorted());
        },
      ),
      { numRuns: 40 },
    ));

  test('forgets finished work for another conversation, and keeps sites apart', async () => {
    const ledger = await open(['a']);
    await ledger.mark(0, 'done');
    expect((await open(['a'], { site: 'other' })).marks).toEqual([]);
    await ledger.close();
    expect((await open(['a'], { conversationId: 'd' })).marks).toEqual([]);
  });

  test('is told in a few lines however long it is', () => {
    const marks = Array.from({ length: 5000 }, (_, row) => ({
      status: row === 40 ? 'sent' : 'done',
      result: row === 40 ? '' : `Item ${row}`,
    }));
    expect(describeRows(marks, 6000, false).text.split('\n')).toEqual([
      'rows 1-40 done; the last: Item 39',
      'row 41 in doubt',
      'rows 42-5000 done; the last: Item 4999',
      'rows 5001-6000 not done',
    ]);
  });
});

test.each([
  [true, { role: 'link', name: 'Save' }, { role: 'button', name: 'save' }],
  [true, { role: 'link', name: 'Issues 12', path: '/i' }, { role: 'link', name: 'Issues 13', path: '/i' }],
  [false, { role: 'link', name: 'Order 12', path: '/o?12' }, { role: 'link', name: 'Order 13', path: '/o?13' }],
  [false, { role: 'button', name: 'Save', id: 'go' }, { role: 'button', name: 'Save and pay', id: 'go' }],
  [false, { role: 'radio', name: 'Plan 1', field: 'plan' }, { role: 'radio', name: 'Plan 2', field: 'plan' }],
  [false, { role: 'textbox', name: 'City', field: 'f1' }, { role: 'textbox', name: 'Salary', field: 'f1' }],
  [
    false,
    { role: 'textbox', name: 'City', section: 'Shipping', twins: true },
    { role: 'textbox', name: 'City', section: 'Billing' },
  ],
  [
    false,
    { role: 'button', name: 'Delete', row: ['101', 'Open'] },
    { role: 'button', name: 'Delete', row: ['102', 'Open'] },
  ],
])('an element is taken for the saved one: %s for %j', (isTaken, wanted, seen) =>
  expect(likeness(wanted, seen) > 0).toBe(isTaken),
);

test('a value that the page shows back follows its input', () => {
  const { inputs, steps } = generalise('find', [
    { action: 'input_enter', like: { role: 'searchbox', name: 'Find a customer' }, text: 'Acme Ltd' },
    { action: 'click', like: { role: 'link', name: 'Acme Ltd', path: '/c/acme-ltd' }, expect: { path: '/c/acme-ltd' } },
  ]);
  expect(inputs).toEqual([{ name: 'find_a_customer', default: 'Acme Ltd' }]);
  expect(steps[1]).toEqual({
    action: 'click',
    like: { role: 'link', name: '{{find_a_customer}}' },
    expect: { path: '/c/*' },
  });
});

test('an import equals its export, overwrites nothing, and is checked', async () => {
  const saved = await saveWorkflow({ name: 'a', steps: [{ action: 'fill', name: 'City', text: '{{city}}' }] });
  expect(saved.inputs).toEqual([{ name: 'city' }]);
  expect(await importWorkflow(exportWorkflow(saved))).toEqual({ ...saved, name: 'a-2' });
  await expect(importWorkflow(new File(['{'], 'a.json'))).rejects.toThrow('not JSON');
  await expect(saveWorkflow({ name: 'b', steps: [{ action: 'batch', steps: [{}] }] })).rejects.toThrow('Step 1');
  expect(await db.workflows.count()).toBe(2);
});

describe('a schedule', () => {
  const HOUR = 3_600_000;
  const start = new Date(2031, 0, 6, 9).getTime();
  const history = async () =>
    (await db.jobs.orderBy('at').toArray()).map(({ at, status }) => [(at - start) / HOUR, status]);
  beforeEach(() => db.schedules.put({ id: 's', title: 't', cron: '0 * * * *', sites: [], nextAt: start }));

  test('is claimed once, however many ask and whatever the clock does', async () => {
    expect((await Promise.all([claimDue(start + 5), claimDue(start + 9)])).flat()).toHaveLength(1);
    await db.schedules.update('s', { nextAt: start });
    expect(await claimDue(start + 20)).toEqual([]);
  });

  test('shows the runs that it missed, and does not make up for them', async () => {
    await claimDue(start + 2 * HOUR + 60_000);
    await claimDue(start + 3 * HOUR);
    expect(await history()).toEqual([
      [0, 'missed'],
      [1, 'missed'],
      [2, 'running'],
      [3, 'missed'],
    ]);
  });

  test('catches up on a year at once', async () => {
    await claimDue(start + 9000.5 * HOUR);
    expect(await history()).toHaveLength(10);
    expect((await db.schedules.get('s')).nextAt).toBe(start + 9001 * HOUR);
  });
});
