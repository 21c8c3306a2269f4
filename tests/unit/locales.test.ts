import { expect, test } from 'vitest';
import { readLocale } from '../../modules/locales.ts';

const outline = async (language) =>
  Object.fromEntries(
    (await readLocale(language)).map(({ key, substitutions, namedSubstitutions }) => [
      key.join('.'),
      { substitutions, named: namedSubstitutions.toSorted() },
    ]),
  );

test('both languages have the same keys and placeholders', async () => {
  expect(await outline('zh_CN')).toEqual(await outline('en'));
});

test('keys stay valid and distinct in Chrome, which ignores their case and joins them with underscores', async () => {
  const names = (await readLocale('en')).map(({ key }) => key.join('_').toLowerCase());
  expect(names.filter((name, index) => !/^\w+$/.test(name) || names.indexOf(name) !== index)).toEqual([]);
});
