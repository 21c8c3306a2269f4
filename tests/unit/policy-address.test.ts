import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, blockEntry, isHomePage, siteAt } from '../../lib/policy/address.ts';
import { sitesIn, sitesInside, urlsIn } from '../../lib/policy/mentions.ts';
import { looksLikeLogin } from '../../lib/policy/sign-in.ts';

// These are pure functions: nothing is sent to any address here.

const byte = fc.integer({ min: 0, max: 255 });
const label = fc.stringMatching(/^[a-w][a-z0-9]{0,10}$/);

/** The ways of writing one IPv4 address that browsers take. */
function formsOf(bytes) {
  const number = bytes.reduce((sum, part) => sum * 256 + part, 0);
  const dotted = bytes.join('.');
  const octal = bytes.map((part) => `0${part.toString(8)}`).join('.');
  return [
    dotted,
    `${dotted}.`,
    number,
    `0x${number.toString(16)}`,
    octal,
    `[::ffff:${dotted}]`,
    `[64:ff9b::${dotted}]`,
  ];
}

test.each([
  ['https://mail.example.com/inbox', 'web', 'example.com'],
  ['https://a.b.example.co.uk./', 'web', 'example.co.uk'],
  ['https://alice.github.io/', 'web', 'alice.github.io'],
  ['https://example.com@other.org/', 'web', 'other.org'],
  ['https://example.com.other.org/', 'web', 'other.org'],
  ['HTTPS://BÜCHER.de', 'web', 'xn--bcher-kva.de'],
  ['http://172.32.0.1/', 'web', '172.32.0.1'],
  ['http://localhost:3000/', 'local', 'localhost:3000'],
  ['http://app.localhost/', 'local', 'app.localhost:80'],
  ['https://nas.local/', 'local', 'nas.local:443'],
  ['http://router/', 'local', 'router:80'],
  ['http://172.16.0.1/', 'local', '172.16.0.1:80'],
  ['http://0/', 'local', '0.0.0.0:80'],
  ['http://[::1]:8080/', 'local', '[::1]:8080'],
  ['http://[fd12::1]/', 'local', '[fd12::1]:80'],
])('%s is %s, at %s', (url, kind, site) => expect(addressOf(url)).toEqual({ kind, site }));

test.each([
  ...['file:///etc/hosts', 'chrome://settings', 'chrome-extension://abc/options.html', 'javascript:alert(1)'],
  ...[' JaVa\nScript:alert(1)', 'data:text/html,x', 'view-source:https://example.com', 'blob:https://example.com/1'],
  ...['about:version', 'about:blank#x', 'ftp://example.com', 'devtools://x', 'example.com', ''],
  ...['http://[fe80::1]/', 'http://metadata.google.internal./', 'http://[fd00:ec2::254]/'],
])('%j is forbidden', (url) => expect(addressOf(url).kind).toBe('forbidden'));

test('a link-local address is forbidden, and a private one local, however it is written', () => {
  fc.assert(
    fc.property(byte, byte, (c, d) => {
      for (const host of formsOf([169, 254, c, d])) expect(addressOf(`http://${host}/`).kind).toBe('forbidden');
      const hosts = [
        [127, c, d, 1],
        [10, c, d, 1],
        [192, 168, c, d],
      ].flatMap(formsOf);
      for (const host of hosts) expect(addressOf(`http://${host}/`).kind).toBe('local');
    }),
  );
});

test('no path, query, fragment or user name changes the site', () => {
  fc.assert(
    fc.property(fc.string(), label, (rest, user) => {
      for (const mark of '/?#') expect(siteAt(`https://${user}.com@www.example.org${mark}${rest}`)).toBe('example.org');
    }),
  );
});

test('the block list takes subdomains, and no look-alike', () => {
  fc.assert(
    fc.property(label, label, (name, other) => {
      const isBlocked = (host) =>
        addressOf(`https://${host}/`, [blockEntry(` HTTPS://www.${name}.com/a?b `)]).kind === 'forbidden';
      const hosts = [
        `${name}.com`,
        `${other}.${name}.com.`,
        `${name}.com:8443`,
        `${other}${name}.com`,
        `${name}.com.${other}.org`,
      ];
      expect(hosts.map(isBlocked)).toEqual([true, true, true, false, false]);
    }),
  );
  expect(['3000', '3001'].map((port) => addressOf(`http://localhost:${port}`, ['localhost:3000']).kind)).toEqual([
    'forbidden',
    'local',
  ]);
  expect(['*.bank.com', 'my bank', 'file:///x'].map(blockEntry)).toEqual(['bank.com', undefined, undefined]);
});

test('only a front page has no room for data', () => {
  const urls = [
    'https://www.a.com',
    'https://x.a.com/',
    'https://a.com/x',
    'https://a.com/?x',
    'https://a.com/#x',
    'https://x@a.com/',
    'https://x.github.io/',
  ];
  expect(urls.filter(isHomePage)).toEqual(['https://www.a.com']);
});

test.each([
  ['Compare amazon.de with https://www.ebay.com/itm/1, please.', ['amazon.de', 'ebay.com']],
  ['打开zhihu.com，然后去 https://weibo.com/a。', ['zhihu.com', 'weibo.com']],
  ['Use localhost:3000/admin (and 192.168.1.5:8080).', ['localhost:3000', '192.168.1.5:8080']],
  ['Mail ann.lee@corp.com about README.md, setup.py, rows.csv and v1.2.3, e.g. at 3.30.', []],
])('the sites named in %j', (text, sites) => expect(sitesIn(text)).toEqual(sites));

test('URLs are found whole in prose and Markdown, and inside a redirector', () => {
  expect(urlsIn('See [a](https://a.com/x), https://b.org/Java_(island).')).toEqual([
    'https://a.com/x',
    'https://b.org/Java_(island)',
  ]);
  expect(sitesInside('https://a.com/out?to=https%3A%2F%2Fb.org%2F%3Fd%3D1&%zz')).toEqual(['b.org']);
});

test('any text can be searched for addresses', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => void [sitesIn(text), sitesInside(text), addressOf(text)]),
  );
  for (const piece of ['a.', 'a-', 'http://', ').']) expect(sitesIn(piece.repeat(100_000)).length).toBeLessThan(2);
});

test('login cookies count, and tracking cookies do not', () => {
  const value = 'a1b2c3d4e5f6a7b8c9d0';
  const counts = (name) => looksLikeLogin({ name, value });
  const logins = [
    'sessionid',
    'PHPSESSID',
    'connect.sid',
    '__Secure-1PSID',
    'user_session',
    'access_token',
    'wordpress_logged_in_1',
    'i_like_gitea',
  ];
  expect(logins.filter((name) => !looksLikeLogin({ name, value, httpOnly: name === 'i_like_gitea' }))).toEqual([]);
  const trackers = [
    '_ga',
    '_ga_X1',
    '_gid',
    '_fbp',
    '_hjSession_1',
    '_uetsid',
    '__cf_bm',
    'csrftoken',
    'XSRF-TOKEN',
    'OptanonConsent',
    'ai_session',
    'NID',
    'AWSALB',
  ];
  expect(trackers.filter((name) => looksLikeLogin({ name, value, httpOnly: true }))).toEqual([]);
  expect(['theme', 'author'].filter(counts)).toEqual([]);
  expect(looksLikeLogin({ name: 'logged_in', value: 'no' })).toBe(false);
  expect(looksLikeLogin({ name: 'state', value: '{"t":"eyJhbGciOiJIUzI1.eyJzdWIiOiIxMjM0.c2ln"}' })).toBe(true);
});
