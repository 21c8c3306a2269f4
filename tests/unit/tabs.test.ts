import path from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isAsset, relativePath } from '../../lib/browser/preview/files.ts';
import { findClutter, fitPlan, groupBySite } from '../../lib/browser/tidy/plan.ts';
import { headerLines, maskFields } from '../../lib/tools/handlers/network/masking.ts';

const tab = (url, rest) => ({
  windowId: 1,
  url,
  title: 'Title',
  active: false,
  loading: false,
  settled: false,
  ...rest,
});
const numbered = (tabs) => tabs.map((one, id) => ({ ...one, id }));
const closedOf = (...tabs) => findClutter(numbered(tabs)).map(({ id }) => id);

const anyTabs = fc
  .array(
    fc.record({
      windowId: fc.nat(1),
      url: fc.constantFrom('https://a.com/', 'https://a.com/#x', 'https://b.com/?q=1', 'file:///x', 'chrome://newtab/'),
      title: fc.constantFrom('One', 'Two'),
      active: fc.boolean(),
      loading: fc.boolean(),
      settled: fc.boolean(),
    }),
    { maxLength: 40, size: 'max' },
  )
  .map(numbered);

describe('tidying', () => {
  test('never closes a settled or shown tab, or the last copy of a page in a window', () => {
    fc.assert(
      fc.property(anyTabs, (tabs) => {
        const closed = findClutter(tabs).map(({ id }) => tabs[id]);
        const left = tabs.filter((one) => !closed.includes(one));
        for (const { active, settled, url, windowId, title, loading } of closed) {
          expect(active || settled).toBe(false);
          const isCopy = (other) =>
            other.url === url && other.windowId === windowId && (loading || other.title === title);
          expect(url === 'chrome://newtab/' || left.some(isCopy)).toBe(true);
        }
      }),
    );
  });

  test('an empty search home page is blank, but not a search or a look-alike', () => {
    const urls = [
      'https://www.google.co.uk/',
      'https://www.baidu.com/',
      'https://duckduckgo.com/?q=tides',
      'https://mail.google.com/',
      'https://google.com.example/',
    ];
    expect(closedOf(...urls.map((url) => tab(url)))).toEqual([0, 1]);
    expect(closedOf(tab('about:blank', { title: 'Receipt' }), tab('about:blank', { title: 'about:blank' }))).toEqual([
      1,
    ]);
  });

  test('whatever a plan says, a tab is in one group at most, in its own window', () => {
    const plans = fc.array(fc.record({ title: fc.constantFrom('A', 'B ', 'B'), tabs: fc.array(fc.nat(50)) }));
    fc.assert(
      fc.property(plans, anyTabs, (plan, tabs) => {
        const groups = fitPlan(plan, tabs, 2);
        const ids = groups.flatMap((group) => group.tabs);
        expect(new Set(ids).size).toBe(ids.length);
        for (const group of groups) {
          expect(group.tabs.length).toBeGreaterThan(1);
          for (const id of group.tabs) expect(tabs[id].windowId).toBe(group.windowId);
        }
      }),
    );
  });

  test('a site is a registrable domain', () => {
    const urls = [
      'https://news.bbc.co.uk/',
      'https://www.bbc.co.uk/',
      'https://ada.github.io/',
      'http://localhost:3000/',
      'chrome://settings/',
    ];
    expect(groupBySite(numbered(urls.map((url) => tab(url)))).map(({ title }) => title)).toEqual([
      'bbc.co.uk',
      'ada.github.io',
      'localhost:3000',
    ]);
  });
});

test("a preview reads no hidden file, and above its page's folder only assets", () => {
  const part = fc.constantFrom(
    '~',
    '..',
    '.',
    '%2e%2e',
    '..%2F',
    '%5C..',
    'C%3A',
    '.git',
    '',
    'a',
    'b.css',
    'c.csv',
    '%',
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 7 }), (parts) => {
      const found = relativePath(`/${parts.join('/')}`);
      if (found === undefined) return;
      const resolved = path.posix.resolve('/1/2/3/4', found.replaceAll('\\', '/'));
      expect(resolved).not.toContain('/.');
      expect(resolved.startsWith(isAsset(found) ? '/1/2/' : '/1/2/3/4/')).toBe(true);
    }),
    { numRuns: 2000 },
  );
  expect(['/~/~/~/a%20b.png', '/~/~/b.css', '/js/c.js', '/~/~/~/docs/'].map(relativePath)).toEqual([
    'a b.png',
    '../b.css',
    'js/c.js',
    'docs/index.html',
  ]);
});

describe('captured requests', () => {
  const names = fc.constantFrom(
    'password',
    'user[passwd]',
    'access_token',
    'apiKey',
    'client_secret',
    'card_number',
    'cvc',
    '_csrf',
  );
  const encodings = [
    (fields) => JSON.stringify({ nested: fields }, null, 1),
    (fields) => `https://shop.test/pay?${new URLSearchParams(fields)}`,
    (fields) => String(new URLSearchParams(fields)),
    (fields) =>
      Object.entries(fields)
        .map(([name, value]) => `--x\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`)
        .join(''),
  ];

  test('lose the values of credential fields in any encoding, and keep the others', () => {
    fc.assert(
      fc.property(names, fc.string(), fc.constantFrom(...encodings), (name, middle, encode) => {
        const masked = maskFields(
          encode({ city: 'Oslo', [name]: `START${middle}END`, author: 'Ada', max_tokens: 'many' }),
        );
        expect(masked).not.toMatch(/START|END/);
        expect(masked).toMatch(/Oslo[^]*Ada[^]*many/);
      }),
    );
  });

  test('lose cookies and authorization', () => {
    const headers = {
      Cookie: 'a=1',
      'Set-Cookie': 'a=1',
      'Proxy-Authorization': 'a',
      'X-Api-Key': 'a',
      Location: '/?token=a',
      Accept: '*/*',
    };
    expect(headerLines(headers).map((line) => line.split(': ')[1])).toEqual([
      '••••',
      '••••',
      '••••',
      '••••',
      '/?token=••••',
      '*/*',
    ]);
  });
});
