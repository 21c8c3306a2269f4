import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withChanges } from '../../lib/snapshot/changes.ts';
import { withoutRepeats } from '../../lib/snapshot/repeats.ts';

const links = (firstRef) => [...'ABCDEFG'].map((name, at) => `link "${name}" [e${firstRef + at}]`);
const shown = (url, ...lines) => ({ url: `https://shop.test${url}`, text: lines.flat().join('\n') });
const FOLDED = '(7 lines as on the last page, link "A" to link "G"; target by name)';
const ERROR = 'That password is not the right one for this name.';

test('menus are folded on the next page, but not fields, messages, or a page asked for again', () => {
  const last = shown('/a', links(1), ERROR, 'textbox "Name" [e8]');
  const next = [links(11), ERROR, 'textbox "Name" [e18]'];
  expect(withoutRepeats(shown('/b', ...next), last, true).split('\n')).toEqual([FOLDED, ...next.slice(1)]);
  expect(withoutRepeats(shown('/a', ...next), last, true)).toBe(next.flat().join('\n'));
  expect(withoutRepeats({ ...shown('', ...next), url: 'https://other.test/' }, last, true)).not.toContain('last page');
});

test('a form that comes back keeps its alert, its fields and its button', () => {
  const form = ['alert "Not saved"', 'textbox "Name" [e8]', 'button "Add" [e9]'];
  const page = shown('/a', form, links(1));
  expect(withoutRepeats(page, page, false).split('\n')).toEqual([...form, FOLDED]);
});

test('each line is either told or counted, and only one from the last page is counted', () => {
  const page = fc
    .array(fc.nat(2), { maxLength: 40, size: 'max' })
    .map((ids) => ids.map((id) => `link "L${id}" [e${id}]`));
  fc.assert(
    fc.property(page, page, fc.boolean(), (before, after, wasAskedFor) => {
      const left = [...after, 'End'];
      const told = withoutRepeats(shown('/b', left), shown('/a', before), wasAskedFor);
      for (const line of told.split('\n')) {
        const count = /^\((\d+) lines/.exec(line)?.[1];
        if (count) expect(before).toEqual(expect.arrayContaining(left.splice(0, Number(count))));
        else expect(line).toBe(left.shift());
      }
      expect(left).toEqual([]);
    }),
  );
});

test('a button that came and went within a batch is not listed, though a message is', () => {
  expect(withChanges(['+ button "Undo" [e4]', '+ Saved'], '- button "Undo"\n- Saved')).toEqual(['+ Saved', '- Saved']);
});
