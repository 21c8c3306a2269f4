import { generateChromeMessages } from '@wxt-dev/i18n/build';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { toBlocks } from '../../components/chat/blocks.ts';
import { findTrigger } from '../../components/composer/trigger.ts';
import { siteOf } from '../../components/knowledge/site-of.ts';
import { BROWSER_TOOLS } from '../../lib/protocol/catalog.ts';
import { readLocale } from '../../modules/locales.ts';

const messages = generateChromeMessages(await readLocale('en'));
const getMessage = (key, [count] = []) => messages[key]?.message.replaceAll('$1', count) ?? '';
vi.stubGlobal('chrome', { i18n: { getMessage } });
const { describeStep } = await import('../../components/chat/describe-step.ts');

const words = (action, input, details, tool = 'browser_page') =>
  Object.values(describeStep({ tool, action, input, details })).filter(Boolean).join(' | ');

describe('steps in plain words', () => {
  const actions = Object.entries(BROWSER_TOOLS).flatMap(([tool, { actions }]) =>
    Object.entries(actions).map(([action, { example }]) => ({ tool, action, input: example })),
  );

  test('every action has a line in locales/*/steps.yml', () => {
    const unknown = getMessage('steps_unknown');
    expect(actions.filter((step) => describeStep(step).verb === unknown)).toEqual([]);
    expect(words('teleport', {})).toBe(unknown);
  });

  test.each([
    ['click', { ref: 'e4' }, { target: 'button "Say \\"hi\\"" [e4]' }, 'Click | Say "hi"'],
    ['click', { text: 'Next' }, undefined, 'Click | Next'],
    ['fill', { name: 'City', text: 'Oslo' }, undefined, 'Fill in | City | Oslo'],
    ['navigate', { url: 'https://www.shop.test/cart/?id=1' }, undefined, 'Open | shop.test/cart'],
    ['navigate', { go: 'back' }, undefined, 'Go back'],
    ['fill_form', { fields: [{}, {}], submit: true }, undefined, 'Fill in and submit | 2 fields'],
    ['select_option', { name: 'Labels', labels: ['a', 'b'] }, undefined, 'Choose in | Labels | a, b'],
    ['dialog', { accept: false }, undefined, 'Dismiss the dialog'],
    ['wait', { ms: 500 }, undefined, 'Wait for the page'],
  ])('%s %j', (action, input, details, expected) => expect(words(action, input, details)).toBe(expected));

  test("an added server's tool is named with its server", () => {
    expect(words(undefined, {}, undefined, 'mail__send_message')).toBe('Use | mail | send message');
  });

  test('any input from a model gives a short line', () => {
    const key = fc.constantFrom(...'name text url key go fields steps label files rows position title'.split(' '));
    const input = fc.dictionary(key, fc.oneof(fc.jsonValue(), fc.string({ minLength: 300, maxLength: 400 })));
    fc.assert(
      fc.property(fc.constantFrom(...actions), input, ({ tool, action }, input) => {
        expect(words(action, input, undefined, tool).length).toBeLessThan(220);
      }),
    );
  });
});

test('grouping steps loses no entry and keeps their order', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('step', 'text', 'user', 'file')), (kinds) => {
      const entries = kinds.map((kind, seq) => ({ kind, seq, text: 'words' }));
      const blocks = toBlocks(entries);
      expect(blocks.flatMap((block) => block.steps ?? block)).toEqual(entries);
      expect(blocks.map(({ kind }) => kind).join()).not.toContain('steps,steps');
    }),
  );
});

test.each([
  ['compare with @rep', { sign: '@', query: 'rep', start: 13 }],
  ['比较@订单', { sign: '@', query: '订单', start: 2 }],
  ['/ti', { sign: '/', query: 'ti', start: 0 }],
  ['mail ann@shop', undefined],
  ['see https://social.test/@ann', undefined],
  ['@report and', undefined],
  ['open /cart', undefined],
  ['/usr/bin', undefined],
])('completion after %j', (text, expected) => expect(findTrigger(text)).toEqual(expected));

test.each([
  [' Shop.Test ', 'shop.test'],
  ['https://shop.test/cart?x=1', 'shop.test'],
  ['localhost:3000/admin', 'localhost:3000'],
  ['my shop', undefined],
  ['', undefined],
])('the site of %j', (text, expected) => expect(siteOf(text)).toBe(expected));
