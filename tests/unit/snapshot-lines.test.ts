import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAsShown, isSameThing, withoutTicking } from '../../lib/page/controls/record.ts';
import { changesBetween, renderChanges } from '../../lib/snapshot/changes.ts';
import { renderLine } from '../../lib/snapshot/line.ts';
import { rankMatches } from '../../lib/snapshot/match.ts';
import { dialogsFirst } from '../../lib/snapshot/shape.ts';

const prose = (text) => ({ depth: 0, text });
const control = (ref, name, more) => ({ depth: 0, role: 'button', ref, name, ...more });

test("no name or text can add a line or a ref to a control's", () => {
  const words = fc.string({ unit: fc.constantFrom('[e7]', '[', 'e', '7', ']', '"', '\\', ' ', 'a') });
  fc.assert(
    fc.property(words, words, fc.constantFrom('', '\n'), (name, text, lineBreak) => {
      const rendered = renderLine(control('e1', name + lineBreak, { text }));
      expect(rendered.match(/\[e\d+\]|\n/g)).toEqual(['[e1]']);
    }),
  );
});

test('every new or altered line is reported, and equal pages give none', () => {
  const page = fc
    .uniqueArray(fc.tuple(fc.nat(12), fc.constantFrom('a', 'b')), { selector: ([id]) => id })
    .map((items) => items.map(([id, name]) => (id % 2 ? control(`e${id}`, name) : prose(name + id))));
  fc.assert(
    fc.property(page, page, (before, after) => {
      const known = [
        ...before,
        ...changesBetween(before, after)
          .filter(({ sign }) => sign !== '-')
          .map(({ line }) => line),
      ].map(renderLine);
      expect(known).toEqual(expect.arrayContaining(after.map(renderLine)));
      expect(changesBetween(before, after).length === 0).toBe(JSON.stringify(before) === JSON.stringify(after));
    }),
  );
});

test('a control that was drawn anew is only added, and many removed lines are counted', () => {
  const before = [control('e1', 'Next'), ...'abcdefg'.split('').map(prose)];
  expect(renderChanges(changesBetween(before, [control('e9', 'Next')]))).toBe(
    '- a\n- b\n- (5 more lines)\n+ button "Next" [e9]',
  );
});

test('dialogs come first, with what they hold', () => {
  const lines = [
    prose('page'),
    { depth: 1, role: 'dialog' },
    { depth: 2, text: 'inside' },
    { depth: 1, text: 'after' },
  ];
  expect(dialogsFirst(lines).map((line) => `${line.depth} ${renderLine(line)}`)).toEqual([
    '0 dialog',
    '1 inside',
    '0 page',
    '1 after',
  ]);
});

test.each([
  [{ name: 'save' }, false, 'e2'],
  [{ name: 'Row 1' }, false, 'e5'],
  [{ name: 'Email' }, true, 'e7'],
  [{ name: 'Email' }, false, 'e6'],
  [{ name: 'Email', role: 'searchbox' }, false, 'e7'],
])('%j (a field: %s) means %s', (search, wantsField, ref) => {
  const names = ['Save all', 'Save', 'Unsaved', 'Row 10', 'Open row 1', 'Email'];
  const lines = [
    ...names.map((name, index) => control(`e${index + 1}`, name)),
    control('e7', 'Email address *', { role: 'textbox' }),
  ];
  const [best, next] = rankMatches(
    lines.map((line) => ({ line, inert: false })),
    search,
    wantsField,
  );
  expect(best.item.line.ref).toBe(ref);
  expect(next?.score ?? Infinity).toBeGreaterThan(best.score);
});

test.each([
  [['Lamp', '90 s left'], ['Lamp', '89 s left'], true],
  [['Lamp', 'Paid', 'Kiel'], ['Lamp', 'Sent', 'Kiel'], true],
  [['3', 'Lamp'], ['4', 'Lamp'], true],
  [['Order 1001', 'Paid'], ['Order 1002', 'Paid'], false],
  [['1', 'Ada'], ['1', 'Bo'], false],
  [['Invoice', 'Ada', 'Kiel'], ['Invoice', 'Bo', 'Oslo'], false],
  [['40 €'], ['70 €'], false],
])('the row %j and %j are one record: %s', (before, now, isSame) => {
  const identity = (row) => ({ own: 'Void', listed: false, row: row.map(withoutTicking) });
  expect(isSameThing(identity(before), identity(now))).toBe(isSame);
});

test('a button may be relabelled, but is not pressed under a label that was never shown', () => {
  const button = (own) => ({ own, listed: false, row: [] });
  expect(isSameThing(button('Next'), button('Pay now'))).toBe(true);
  expect(isAsShown(button('Next'), button('Pay now'))).toBe(false);
  expect(isAsShown(button('Inbox (3)'), button('Inbox (4)'))).toBe(true);
});
