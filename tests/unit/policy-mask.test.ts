import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskFor, maskRow } from '../../lib/policy/mask.ts';

const password = fc.string({ minLength: 1, unit: 'grapheme' }).map((text) => `Zq9${text}x7!`);
const SPELLINGS = [
  (value) => value,
  (value) => JSON.stringify(value).slice(1, -1),
  encodeURIComponent,
  (value) => new URLSearchParams({ p: value }).toString().slice(2),
  (value) => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;'),
  (value) => Buffer.from(value).toString('base64').replace(/=+$/, ''),
];

test('a value is masked in every spelling, and the text around it is kept', () => {
  fc.assert(
    fc.property(password, fc.constantFrom(...SPELLINGS), fc.lorem(), (value, spell, words) => {
      const text = `${words}${spell(value)} ${words}`;
      expect(maskFor([], [value])(text)).toBe(`${words}•••• ${words}`);
      expect(maskFor([{ name: 'pin', value }], [value])(text)).toBe(`${words}{{secret:pin}} ${words}`);
    }),
  );
});

test('masking twice changes nothing, even if a secret is spelt like part of a placeholder', () => {
  const mask = maskFor([{ name: 'shop', value: 'secret' }], ['hunter2x']);
  fc.assert(
    fc.property(fc.array(fc.constantFrom('secret', 'hunter2x', '{{', ':shop}}', ' ')), (parts) => {
      const once = mask(parts.join(''));
      expect(mask(once)).toBe(once);
    }),
  );
});

test('a card number is masked however it is grouped', () => {
  expect(maskFor([], ['4242 4242 4242 4242'])('4242424242424242, 4242-4242-4242-4242')).toBe('••••, ••••');
});

test('a short code or a plain word is masked as a value, and does not garble the page', () => {
  const mask = maskFor([], ['123', 'admin']);
  const page = 'link "admin" [e123] Order 123 costs 1234 at /admin/';
  expect(mask(page)).toBe(page);
  expect(['123', 'cvc=123&p=admin', '{"p":"admin"}'].map(mask)).toEqual(['••••', 'cvc=••••&p=••••', '{"p":"••••"}']);
});

test('a row keeps its shape when a password is spelt like one of its tags', () => {
  expect(maskRow({ kind: 'user', text: 'user' }, maskFor([], ['user']))).toEqual({ kind: 'user', text: '••••' });
});
