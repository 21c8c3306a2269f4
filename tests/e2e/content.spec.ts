import fs from 'node:fs';
import path from 'node:path';
import { expect, html, test } from '../support/pages.ts';

const prose = (topic) =>
  `<p>${`The ${topic} of the harbour changes with the season, and the pilots keep careful notes of it. `.repeat(6)}</p>`;
const ARTICLE = `<nav><a href="/">Home</a> <a href="/shop">Shop menu</a></nav>
  <article><h1>Tides of Bergen</h1>${prose('depth')}<h2>Tables</h2>${prose('current')}
    <p>See <a href="/charts">the charts</a> for <b>more</b>.</p>
    <table><tr><th>Day<th>Height<tr><td>Monday<td>1.4 m</table><pre>if (tide)\n  wait();</pre>
    <p hidden>UNSEEN attribute</p><p style="opacity:0">UNSEEN clear</p><p style="font-size:0">UNSEEN tiny</p>
    <p style="position:absolute;left:-9999px">UNSEEN far</p><p style="color:#fff">UNSEEN white on white, at length</p>
    <div style="height:0;overflow:hidden">UNSEEN collapsed</div><details><summary>Notes</summary>UNSEEN folded</details>
    <x-note></x-note>${prose('weather')}</article><footer>Copyright footer</footer>
  <script>document.querySelector('x-note').attachShadow({ mode: 'closed' }).innerHTML = '<p>Pilots board at the outer buoy.</p>'</script>`;

const extract = async (tab, input) => (await tab.readAll(await tab.act('extract_content', input))).text;

test('extract_content gives the article without its surroundings or what cannot be seen, under a strict CSP', async ({
  tab,
}) => {
  await tab.open((_, response) => {
    response.setHeader(
      'content-security-policy',
      "require-trusted-types-for 'script'; trusted-types 'none'; script-src 'unsafe-inline'",
    );
    return html(ARTICLE.replace(/innerHTML = '<p>(.*)<\/p>'/, "append('$1')"));
  });
  const text = await extract(tab);
  expect(text).toMatch(/^Tides of Bergen\n\nThe depth/);
  for (const part of ['See the charts for more.', 'Day | Height\nMonday | 1.4 m', 'if (tide)\n  wait();', 'outer buoy'])
    expect(text).toContain(part);
  const markdown = await extract(tab, { format: 'markdown' });
  for (const part of [
    '# Tides of Bergen',
    '## Tables',
    `[the charts](${tab.site.url('/charts')})`,
    '**more**',
    '| Monday | 1.4 m |',
  ])
    expect(markdown).toContain(part);
  expect(text + markdown).not.toMatch(/UNSEEN|Shop menu|Copyright/);
  expect(await extract(tab, { format: 'markdown', strip_links: true })).toContain('See the charts for **more**.');
  const all = await extract(tab, { selector: 'body' });
  expect(all).toMatch(/Home Shop menu[^]*Copyright footer/);
  expect(all).not.toContain('UNSEEN');
});

test('extract_content reads regions, apps and frames, and masks secret fields', async ({ tab }) => {
  await tab.open(
    `<form><input name="children" value="Oslo"><input type="password" value="hunter-2-secret"><button>Pay</button></form>
    <ul><li class="row">First<li class="row" hidden>Second<li class="row">Third</ul><div hidden><b id="inner">Inside</b></div>
    <iframe src="${tab.site.url('/framed', 'other.localhost')}"></iframe>`,
    { '/framed': html('<p>Balance: $& 42</p>') },
  );
  expect(await extract(tab, { selector: '.row' })).toBe('First\nThird');
  expect(await extract(tab, { selector: 'form' })).toBe('Oslo •••• Pay');
  expect(await extract(tab)).toMatch(/Third\s+Balance: \$& 42/);
  for (const [selector, error] of [
    ['#inner', 'not_visible'],
    ['#none', 'not_found'],
    ['<', 'invalid_input'],
  ]) {
    expect((await tab.attempt('extract_content', { selector })).data.error).toBe(error);
  }
});

test('save_pdf prints the page, and extract_content reads that PDF in a tab', async ({ tab }) => {
  await tab.open(
    '<p>Invoice 7731</p><input value="4242 4242 4242 4242"><p style="break-before:page">Terms of payment</p>',
  );
  const { data } = await tab.act('save_pdf', { pdf_format: 'letter', landscape: true });
  const pdf = fs.readFileSync(data.path);
  expect(pdf.toString('latin1')).toContain('/MediaBox [0 0 792 612]');
  tab.site.routes['/invoice'] = (_, response) => (response.setHeader('content-type', 'application/pdf'), pdf);
  const { pending, _hint } = (await tab.act('navigate', { url: tab.site.url('/invoice') })).data;
  expect([pending, _hint]).toEqual([undefined, 'A PDF: use extract_content.']);
  const read = await tab.act('extract_content');
  expect(read.text).toMatch(/^\[Page 1]\nInvoice 7731\s+\[Page 2]\nTerms of payment$/);
  expect(fs.readFileSync((await tab.act('save_pdf')).data.path).equals(pdf)).toBe(true);
  expect((await tab.act('screenshot')).images).toHaveLength(1);
});

test('the network recording lists and details requests, with credentials masked', async ({ tab }) => {
  const network = (action, input) => tab.mcp.call('browser_network', { action, ...input });
  await tab.open(
    `<button onclick="fetch('/api/login?api_key=KEY111', { method: 'POST', headers: { authorization: 'Bearer KEY222', 'x-trace': 't1' },
      body: JSON.stringify({ user: 'ada', password: 'KEY333' }) }).then((reply) => reply.json()).then(() => fetch('/moved'))">Go</button>`,
    {
      '/api/login': (_, response) => (
        response.setHeader('set-cookie', 'sid=KEY444'),
        '{"name":"Ada","access_token":"KEY555"}'
      ),
      '/moved': (_, response) => void response.writeHead(302, { location: '/gone' }).end(),
    },
  );
  expect((await network('list')).data.error).toBe('expired');
  await network('start');
  await tab.act('click', { name: 'Go' });
  await expect
    .poll(async () => (await network('list', { filter: 'fetch' })).text)
    .toMatch(/POST 200 fetch .*\n.*GET 302 .*moved\n.*GET 404 .*gone$/);
  await tab.open('Elsewhere');
  await network('stop');
  const { text: line } = await network('list', { filter: 'post API' });
  const { data, text } = await network('detail', { request_id: line.split(' ')[0] });
  for (const part of ['x-trace: t1', 'authorization: ••••', '"user":"ada"', '"name":"Ada"'])
    expect(text).toContain(part);
  expect(line + JSON.stringify(data) + text).not.toMatch(/KEY\d/);
  expect((await network('list', { filter: 'KEY1' })).data.count).toBe(0);

  await network('start');
  await tab.act('eval', { script: `for (let n = 0; n < 520; n++) fetch('/ping?' + n)` });
  await expect.poll(async () => (await network('list')).data).toMatchObject({ count: 500, dropped: 20 });
  await network('stop');
});

test('the console has what a page said before the agent came', async ({ tab: { mcp, site } }) => {
  site.routes['/noisy'] = html(
    `<img src="/missing.png"><script>console.warn('%cLow %s', 'color:red', 'stock', 3); throw new Error('Broken cart')</script>`,
  );
  const { id } = await mcp.evaluate((url) => chrome.tabs.create({ url, active: false }), site.url('/noisy'));
  await expect.poll(() => mcp.evaluate(async (id) => (await chrome.tabs.get(id)).status, id)).toBe('complete');
  await mcp.tab('attach', { tab: id });
  await mcp.page('eval', { script: `console.log({ total: 5, token: 'KEY666' }, [1, 'a'])` });
  const { text } = await mcp.call('browser_network', { action: 'console' });
  for (const part of [
    'warning: Low stock 3',
    'Error: Broken cart',
    'missing.png',
    'log: {"total": 5, "token": "••••"} [1, "a"]',
  ])
    expect(text).toContain(part);
  await mcp.tab('close');
});

test('preview shows a local page with its assets, and nothing else of the disk', async ({ tab }) => {
  const files = {
    'site/报告 #1.html': `<title>Café</title><link rel=stylesheet href="../shared/look.css"><h1>Sales</h1><a href="next.html">Next</a>
      <img src="nowhere.png"><img src="${tab.site.url('/beacon')}"><script type="module" src="/js/main.js"></script>`,
    'site/js/main.js': `const status = async (url) => (await fetch(url)).status;
      document.body.append('Total ' + (await (await fetch('data.json')).json()).total + ' ' + await Promise.all(['.env', '../private.csv', '..%2Fprivate.csv'].map(status)));`,
    'site/data.json': '{"total":42}',
    'site/next.html': '<h1>Second page</h1>',
    'site/.env': 'KEY=1',
    'shared/look.css': 'h1 { color: rgb(1, 2, 3) }',
    'private.csv': 'a,b',
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(tab.mcp.filesDir, name)), { recursive: true });
    fs.writeFileSync(path.join(tab.mcp.filesDir, name), text);
  }
  const preview = (name) => tab.mcp.tab('preview', { path: path.join(tab.mcp.filesDir, name) });
  const { data, text } = await preview('site/报告 #1.html');
  expect(data).toMatchObject({ title: 'Café', url: expect.stringMatching(/^https:\/\/\w+\.preview\.invalid\//) });
  expect(data.missing_files).toContain('nowhere.png');
  expect(text).toContain('Sales');
  expect((await tab.act('wait', { text: 'Total 42 404,404,404' })).data.matched).toBe(true);
  expect(
    JSON.stringify(await tab.act('eval', { script: `getComputedStyle(document.querySelector('h1')).color` })),
  ).toContain('rgb(1, 2, 3)');
  expect((await tab.act('click', { name: 'Next' })).text).toContain('Second page');
  expect(tab.site.requests.map(({ path }) => path)).not.toContain('/beacon');
  expect((await preview('../outside.html')).data.error).toBe('file_not_allowed');
  expect((await preview('private.csv')).data.error).toBe('bad_file');
  await tab.mcp.tab('close');
});
