import fs from 'node:fs';
import { expect, test } from '@playwright/test';
import { readRows } from '../../lib/sheets/read.ts';
import { orderAt, page, pagedOrders } from '../fixtures/bulk.ts';
import { startMcp } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

let mcp, site;
test.beforeAll(async () => ([mcp, site] = await Promise.all([startMcp(), startSite()])));
test.afterAll(() => (site.close(), mcp.close()));

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function extract(route, input = {}) {
  site.routes['/list'] = typeof route === 'string' ? page('List', route) : route;
  await mcp.page('navigate', { url: site.url('/list') });
  const reply = await mcp.page('extract_list', { format: 'json', ...input });
  const isJson = reply.data.path?.endsWith('.json');
  return { ...reply, rows: isJson && JSON.parse(fs.readFileSync(reply.data.path, 'utf8')) };
}

test('a paged table is followed to its last page, which has one row', async () => {
  const { data, text, rows } = await extract(pagedOrders(21, 10));
  expect(data).toMatchObject({ count: 21, complete: true, pages: 3 });
  expect(rows.map(Object.values)).toEqual(times(21, orderAt));
  expect(text.split('\n')).toEqual(['Order | Customer | Total', ...times(3, (index) => orderAt(index).join(' | '))]);
});

test('a batch that reads a list to its end does not show the page that it has left', async () => {
  site.routes['/stock'] = ({ query: { page = '1' } }) =>
    `<table><tr><th>Part<th>Bin${[1, 2, 3].map((row) => `<tr><td>Part ${page}${row}<td>B${row}`).join('')}</table>
    <button>Only on page ${page}</button>${page === '1' ? '<a href="?page=2">Next</a>' : ''}`;
  const steps = [{ action: 'navigate', url: site.url('/stock') }, { action: 'extract_list' }];
  const { text } = await mcp.page('batch', { steps });
  expect(text).toContain('"count":6');
  expect(text).not.toContain('Only on page 1');
});

test('it says when it did not reach the end, and keeps what it has', async () => {
  expect((await extract(pagedOrders(30, 10), { limit: 15 })).data).toMatchObject({ count: 15, complete: false });
  expect((await extract(pagedOrders(30, 10), { next: '' })).data).toMatchObject({ count: 10, complete: false });
  expect((await extract(pagedOrders(30, 10), { next: 'Onward' })).data.stopped).toBe(
    'there is no control named "Onward"',
  );
  const breaks = (request, response) =>
    request.query.page === '3' ? ((response.statusCode = 500), 'Oops') : pagedOrders(30, 10)(request);
  expect((await extract(breaks)).data).toMatchObject({
    count: 20,
    complete: false,
    stopped: 'page 3 answered HTTP 500',
  });
  const circles = ({ query }) => pagedOrders(30, 10)({ query: { page: query.page === '3' ? 1 : query.page } });
  expect((await extract(circles)).data).toMatchObject({ count: 20, complete: false });
});

test('cards in a grid get named columns, with tags joined and buttons left out', async () => {
  const card = (
    index,
  ) => `<div class="${index === 4 ? 'featured' : 'card'}"><img alt="Lamp ${index}"><h3><a href="/p/${index}">Lamp <b>${index}</b></a></h3>
    <div>Price: <span class="card-price">$${index}9</span></div><div>${times(index % 3, (tag) => `<span class="tag">t${tag}</span>`).join('')}</div>
    <span hidden>secret</span><button>Add to cart</button></div>`;
  const { rows } = await extract(
    times(3, (row) => `<div class="row">${times(3, (at) => card(row * 3 + at)).join('')}</div>`).join(''),
  );
  expect(rows).toHaveLength(9);
  expect(rows[2]).toEqual({ title: 'Lamp 2', price: '$29', tag: 't0, t1', url: site.url('/p/2') });
  expect(rows[4].title).toBe('Lamp 4');
});

test('spans and a two-level header line up, and a target picks among tables', async () => {
  const small = `<table id="small"><tr><th rowspan="2">Region<th colspan="2">Sales<tr><th>Q1<th>Q2
    <tr><td rowspan="2">North<td>1<td>2<tr><td><td>4<tr><td colspan="3">No more</table>`;
  const { rows } = await extract(
    `${small}<table>${times(20, (index) => `<tr><td>other<td>${index}`).join('')}</table>`,
    { text: 'North' },
  );
  expect(rows).toEqual([
    { Region: 'North', 'Sales Q1': '1', 'Sales Q2': '2' },
    { Region: 'North', 'Sales Q1': '', 'Sales Q2': '4' },
  ]);
});

for (const reuse of [true, false]) {
  test(`a virtual list that ${reuse ? 'reuses' : 'redraws'} its rows gives each once, equal ones too`, async () => {
    const { data, rows } =
      await extract(`<div id="view" style="height:300px;overflow:auto"><div id="all" style="height:${150 * 30}px;position:relative"></div></div><script>
      const pool = [];
      function draw() {
        const first = Math.floor(view.scrollTop / 30);
        if (!${reuse}) { all.replaceChildren(); pool.length = 0; }
        for (let index = first; index < Math.min(150, first + 12); index++) {
          const row = (pool[index % 12] ??= all.appendChild(document.createElement('div')));
          row.style.cssText = 'position:absolute;height:30px;top:' + index * 30 + 'px';
          row.innerHTML = '<span class="name">Item ' + (index >> 1) + '</span> <span class="size">big</span>';
        }
      }
      view.onscroll = ${reuse} ? draw : () => setTimeout(draw, 150); view.scrollTop = 900; draw();</script>`);
    expect(data).toMatchObject({ complete: true, count: 150 });
    expect(rows.map(({ name }) => name)).toEqual(times(150, (index) => `Item ${index >> 1}`));
  });
}

const FEED = `<ul id="feed"></ul><script>
  let loaded = 0;
  async function more() {
    if (loaded === 3) return;
    const batch = loaded++;
    await fetch('/slow');
    for (let at = 0; at < 20; at++) feed.insertAdjacentHTML('beforeend', '<li style="height:60px"><h2>Post ' + (batch * 20 + at) + '</h2><time>May</time>');
    if (loaded === 3) document.querySelector('button')?.remove();
  }
  more();</script>`;

for (const [how, html] of Object.entries({
  scrolling:
    '<script>onscroll = () => scrollY + innerHeight > document.body.scrollHeight - 50 && feed.children.length === loaded * 20 && more()</script>',
  'a Load more button': '<button onclick="more()">Load more</button>',
})) {
  test(`a feed that grows by ${how} is read to its end`, async () => {
    site.routes['/slow'] = () => new Promise((resolve) => setTimeout(resolve, 60, 'ok'));
    const { data, rows } = await extract(FEED + html);
    expect(rows.map(({ title }) => title)).toEqual(times(60, (index) => `Post ${index}`));
    expect(data.complete).toBe(true);
  });
}

test('numbered pages that are drawn in place are followed, inside a frame', async () => {
  site.routes['/inner'] = `<table><tbody id="rows"></table><nav id="pager"></nav><script>
    function show(number) {
      rows.innerHTML = ['same', 'p' + number].map((text) => '<tr><td>' + text + '<td>x').join('');
      pager.innerHTML = [1, 2, 3].map((one) => '<button onclick="show(' + one + ')"' + (one === number ? ' aria-current="page"' : '') + '>' + one + '</button>').join('');
    }
    show(1)</script>`;
  const { rows } = await extract('<h1>Report</h1><iframe src="/inner"></iframe>');
  expect(rows.map((row) => row['column 1'])).toEqual(['same', 'p1', 'same', 'p2', 'same', 'p3']);
});

test('no export holds a formula or a password, and zeros survive', async () => {
  const table =
    '<table><tr><th>What<th>Zip<tr><td>=1+1<td>007<tr><td>@cmd<br>x<td>-5<tr><td><input type="password" value="hunter22"><td>1</table>';
  const csv = fs.readFileSync((await extract(table, { format: 'csv' })).data.path, 'utf8');
  expect(csv).toBe('\ufeffWhat,Zip\r\n"\'=1+1",007\r\n"\'@cmd\nx",-5\r\n••••,1\r\n');
  const workbook = new File([fs.readFileSync((await extract(table, { format: 'xlsx' })).data.path)], 'a.xlsx');
  expect((await readRows(workbook, ['What', 'Zip'])).rows[0]).toEqual(['=1+1', '007']);
});

test('a page with no list says so', async () => {
  expect((await extract('<h1>Hello</h1><p>Only this.</p>')).data.error).toBe('not_found');
});
