import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseChord, spell } from '../../lib/browser/input/keys.ts';
import { holds } from '../../lib/browser/read-back.ts';
import { resolveUrl } from '../../lib/browser/resolve-url.ts';
import { smallestEdit } from '../../lib/page/input/smallest-edit.ts';

test.each([
  ['(415) 555-0142', '4155550142', true],
  ['+1 (415) 555-0142', '4155550142', true],
  ['$1,200.50', '1200.5', true],
  ['AB-123', 'ab123', true],
  ['0.15', '15', false],
  ['15', '1.5', false],
  ['5', '-5', false],
  ['7', '007', false],
  ['(415) 555-01__', '4155550142', false],
  ['RENT', 'RENT2031', false],
  ['OBrien', "O'Brien", false],
  ['', '---', false],
  ['hello', 'hello 🌊', false],
])('a field that shows %j holds %j: %s', (held, written, isHeld) => {
  expect(holds('line', held, written)).toBe(isHeld);
});

test('a field that lost a letter or a digit never holds the text', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[a-z1-9][a-z1-9 -]{0,9}$/),
      fc.nat(),
      fc.constantFrom('line', 'text', 'rich', 'code'),
      (text, at, kind) => {
        const index = at % text.length;
        fc.pre(/\w/.test(text[index]));
        expect(holds(kind, text.slice(0, index) + text.slice(index + 1), text)).toBe(false);
      },
    ),
  );
});

test('the smallest edit has the effect of the whole replacement, and splits no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '🌊', '🌙'), maxLength: 5 });
  fc.assert(
    fc.property(text, text, text, text, (head, passage, tail, replacement) => {
      const whole = `${head}<${passage}>${tail}`;
      const edit = smallestEdit(whole, `<${passage}>`, `<${replacement}`);
      expect(whole.slice(0, edit.start) + edit.text + whole.slice(edit.end)).toBe(`${head}<${replacement}${tail}`);
      expect(edit.text.isWellFormed()).toBe(true);
    }),
  );
});

test.each([
  ['enter', 'Enter'],
  ['Ctrl+A', 'Control+a'],
  ['shift+ctrl+z', 'Control+Shift+Z'],
  ['ControlOrMeta++', 'Control++'],
  ['Space', ' '],
  ['+', '+'],
  ['two words', undefined],
  ['a+b', undefined],
  ['constructor', undefined],
])('the key %j is %j', (text, spelling) => {
  const chord = parseChord(text, false);
  expect(chord && spell(chord)).toBe(spelling);
});

test.each([
  ['example.com/a?b', 'https://example.com/a?b'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['127.0.0.1:8080/x', 'http://127.0.0.1:8080/x'],
  ['shop.test', 'http://shop.test/'],
  [' about:blank ', 'about:blank'],
  ['javascript:alert(1)', 'javascript:alert(1)'],
])('%j goes to %s', (typed, url) => {
  expect(resolveUrl(typed)).toBe(url);
});

test.each(['tide tables', 'weather', '42', 'note: buy rope', 'a&b=c #d', 'mate@example.com'])(
  '%j is searched for, as text',
  (typed) => {
    expect(new URL(resolveUrl(typed)).searchParams.get('q')).toBe(typed);
  },
);
