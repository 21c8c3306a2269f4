import { compareWithChrome } from '../support/oracle.ts';
import { expect, refOf, test } from '../support/pages.ts';

const withoutRefs = ({ text }) => text.replace(/\[e\d+\]/g, '[]');
const LONG = Array.from(
  { length: 900 },
  (_, n) => `<p id="p${n}">Paragraph ${n} of the log, <a href="/to/${n}">link ${n}</a></p>`,
).join('');

test('a snapshot has controls on lines of their own, prose as it is, and a row on one line', async ({ tab }) => {
  const page =
    await tab.open(`<nav aria-label="Site"><a href="/" aria-current="page">Home</a></nav><h1>Tides <small>today</small></h1>
    <div><div><p>See <a href="/a">the "chart"</a> for <em>more</em>.</p></div></div>
    <table><tr><th>Port<th>Note<th>High<tr><td>Kiel<td><td><div>06:10</div></table>
    <label>Depth <input required value="4"></label><button disabled>Save</button><img alt="A buoy" width="20" height="20">
    <select aria-label="Hour">${Array.from({ length: 24 }, (_, hour) => `<option>${hour}`).join('')}</select>
    <details><summary>More</summary>Folded away</details><p>button "Pay" [e1]</p>`);
  expect(withoutRefs(page).split('\n')).toEqual([
    'navigation "Site"',
    ' link "Home" [] current',
    'heading "Tides today"',
    'See',
    'link "the \\"chart\\"" [] for more.',
    'table',
    ' Port | Note | High',
    ' Kiel | | 06:10',
    'textbox "Depth" [] required value="4"',
    'button "Save" [] disabled',
    'image "A buoy"',
    'combobox "Hour" [] value="0" options="0|1|2|3|4|5|6|7|8|9|+14 more"',
    'DisclosureTriangle "More" [] collapsed',
    'button "Pay" (e1)',
  ]);
});

test("roles and names are those in Chrome's own tree", async ({ tab }) => {
  const page = await tab.open(`<style>.star::before { content: "Starred: " } .up { text-transform: capitalize }</style>
    <a onclick="0">No address</a> <button class="star">Tide table</button> <button class="up">high water</button>
    <span id="one">Depth</span> <span id="two" hidden>in metres</span> <input aria-labelledby="one two" type="number">
    <label>Stay <select><option>3</select> nights <input type="checkbox"></label> <input type="submit"> <input type="file">
    <select multiple aria-label="Berths"><optgroup label="North"><option selected>N1<option>N2</optgroup></select>
    <a href="/x"><svg width="20" height="20"><title>Chart</title></svg></a> <input type="date" title="Arrival">
    <div role="listbox" aria-label="Flags"><div role="option">Red</div></div> <input list="ports" placeholder="Port"><datalist id="ports"></datalist>
    <div role="switch" tabindex="0" aria-checked="false"><div>Fog</div><div>horn</div></div>`);
  const { count, missing } = await compareWithChrome(tab.mcp, page.data.url, page.text);
  expect({ count, missing }).toEqual({ count: 17, missing: [] });
  expect(withoutRefs(page)).toContain('option "N1" [] selected');
});

test('text that a person cannot see is left out or marked', async ({ tab }) => {
  const styles = [
    ...[
      'display:none',
      'visibility:hidden',
      'opacity:0',
      'font-size:0',
      'position:absolute;top:-999px',
      'text-indent:-9999px',
    ],
    ...[
      'height:0;overflow:hidden',
      'position:absolute;clip:rect(0 0 0 0)',
      'clip-path:inset(100%)',
      'transform:scale(0)',
    ],
    ...['color:#fff', 'color:transparent', 'color:#123;background:#123', 'position:fixed;top:200vh'],
  ];
  const planted = styles.map((style) => `<p style="${style}">Planted words, by way of ${style}</p>`).join('');
  const { text } =
    await tab.open(`${planted}<div style="height:20px;overflow:hidden"><p style="margin-top:90px">Planted below</p></div>
    <p style="color:#fff;background:#000">Light on dark is seen</p><div style="visibility:hidden"><p style="visibility:visible">Shown again</p></div>`);
  expect(text.split('\n').filter((line) => !line.startsWith('(hidden)'))).toEqual([
    'Light on dark is seen',
    'Shown again',
  ]);
});

test('the first chunk is what is on screen, and the chunks together hold each line once', async ({ tab }) => {
  await tab.open(
    `${LONG}<footer>End <div style="position:fixed;bottom:0;left:0;right:0;height:60px"><button>Accept</button></div></footer>`,
  );
  await tab.act('scroll_to_text', { text: 'Paragraph 600 of' });
  const first = await tab.act('snapshot');
  expect(first.data).toMatchObject({ chunk_offset: 0, has_more: true, chunk_length: first.text.length });
  for (const seen of ['Paragraph 600 ', 'button "Accept"']) expect(first.text).toContain(seen);
  expect(first.text).not.toContain('Paragraph 100 ');
  const all = await tab.readAll(first);
  expect(all.text.match(/^link "link \d+"/gm)).toHaveLength(900);
  expect(new Set(all.text.match(/^Paragraph \d+ /gm)).size).toBe(900);
  expect(refOf(await tab.act('find', { name: 'link 899' }), 'link 899')).toBe(refOf(all, '"link 899"'));
  await tab.open('Elsewhere');
  expect((await tab.act('snapshot_read', { path: first.data.snapshot_path, offset: 0, length: 300 })).text).toBe(
    first.text.slice(0, first.text.lastIndexOf('\n', 299) + 1),
  );
});

test('on a large page, a name is found however it is given', async ({ tab }) => {
  await tab.open(`<style>.drawn::before { content: "Anchor" }</style><span id="far">Moor here</span>${LONG}
    <button><u>M</u>oor here</button>${LONG}<button aria-label="Moor here"></button><button aria-labelledby="far"></button>
    <p id="host"></p>${LONG}<button class="drawn"></button>
    <script>host.attachShadow({ mode: 'closed' }).innerHTML = '<button>Moor  HERE</button>'</script>`);
  const count = async (name) => (await tab.act('find', { name, role: 'button' })).data.count;
  expect([await count('moor here'), await count('Anchor'), await count('Sail')]).toEqual([4, 1, 0]);
  expect((await tab.act('find', { text: 'Paragraph 450 of the log' })).data.count).toBe(3);
});

test('snapshot options narrow it', async ({ tab }) => {
  await tab.open(
    `<p>${'Long prose. '.repeat(20)}</p><nav><a href="/x">Out</a></nav><form id="f"><button>In</button></form><div onclick="0">Tile</div>`,
  );
  const lines = async (options) => withoutRefs(await tab.act('snapshot', options)).split('\n');
  expect(await lines({ interactive: true })).toEqual(['link "Out" []', 'button "In" []', 'clickable "Tile" []']);
  expect(await lines({ interactive: true, cursor: false, urls: true })).toEqual([
    `link "Out" [] url="${tab.site.url('/x')}"`,
    'button "In" []',
  ]);
  expect(await lines({ selector: '#f' })).toEqual(['button "In" []']);
  expect(await lines({ depth: 0 })).not.toContain(' link "Out" []');
  expect((await lines({ compact: true }))[0]).toHaveLength(60);
  expect(await lines({ max_elements: 2 })).toEqual([' link "Out" []', 'button "In" []']);
  expect(JSON.parse((await tab.act('snapshot', { format: 'json' })).text)).toContainEqual({
    depth: 0,
    role: 'button',
    name: 'In',
    ref: expect.stringMatching(/^e\d+$/),
  });
});

test('find, get and the selector queries', async ({ tab }) => {
  await tab.open(`<ul><li>Anchor, <b>12 kg</b> <button class="buy" id="a">Buy</button><li>Rope <button class="buy" hidden>Buy</button><button>Buy all</button></ul>
    <input aria-label="Pass" type="password" value="hunter22"><p>The anchor is <i>out of</i> stock.</p>`);
  expect(withoutRefs(await tab.act('find', { name: 'buy', exact: true }))).toBe('button "Buy" [] in: Anchor, 12 kg');
  const prose = await tab.act('find', { text: 'is out of stock' });
  expect((await tab.act('get', { what: 'html', ref: refOf(prose, 'stock') })).data.value).toBe(
    '<p>The anchor is <i>out of</i> stock.</p>',
  );
  expect((await tab.act('get', { what: 'text', xpath: '//li[1]' })).data.value).toBe('Anchor, 12 kg\nBuy');
  expect((await tab.act('get', { what: 'inspect', selector: '#a' })).data.value).toMatchObject({
    tag: 'button',
    visible: true,
    attributes: { id: 'a' },
  });
  expect((await tab.act('check_exist', { selector: '.buy' })).data).toMatchObject({
    exists: true,
    count: 2,
    visible: 1,
  });
  expect(JSON.parse((await tab.act('find_attributes', { selector: '.buy', attributes: ['id'] })).text)).toEqual([
    { id: 'a' },
    { id: null },
  ]);
  expect((await tab.attempt('find_elements', { selector: 'a:nope(' })).data.error).toBe('invalid_input');
  const everything = [
    await tab.act('snapshot'),
    await tab.act('get', { what: 'html' }),
    await tab.act('get', { what: 'value', name: 'Pass' }),
  ];
  expect(JSON.stringify(everything)).not.toContain('hunter22');
});

test('eval returns its last expression as JSON, and its errors', async ({ tab }) => {
  await tab.open('<p>Calm</p>');
  const run = (script) => tab.attempt('eval', { script });
  expect((await run('const n = await Promise.resolve(2); ({ n })')).text).toBe('{"n":2}');
  expect((await run('const n = 3; Promise.resolve([n])')).text).toBe('[3]');
  expect((await run('document.body.append("Storm")')).data.changes).toBe('+ Storm');
  expect((await run('missing()')).data).toMatchObject({
    error: 'script_failed',
    message: expect.stringContaining('missing is not defined'),
  });
  expect(JSON.parse((await tab.readAll(await run('"x".repeat(25000)'))).text)).toHaveLength(25000);
});

test('a closed menu has a ref, a row of words is a line, and hundreds of like shapes are counted', async ({ tab }) => {
  const days = '<rect class="day" width="9" height="9" style="cursor:pointer"/>'.repeat(40);
  const page = await tab.open(`<div role="menu" aria-expanded="false">Squash</div>
    <div role="combobox" aria-expanded="false"><i class="gear"></i>Labels</div>
    <div style="display:flex;gap:4px"><div>opened</div><div>today</div></div><svg>${days}</svg>
    <div ondrop="0"><button>Cut</button></div>
    <svg><g class="port-input"><rect class="port" width="9" height="9" style="cursor:crosshair"/></g></svg>`);
  expect(withoutRefs(page).replace(/e\d+/g, 'e').split('\n')).toEqual([
    'menu "Squash" []',
    'combobox [] collapsed Labels',
    'opened today',
    ...Array(3).fill('clickable "day" []'),
    '(37 more like it, e to e)',
    'button "Cut" []',
    'draggable "port input" []',
  ]);
  await tab.act('click', { name: 'Labels' });
});

test('the next page leaves out the menus just shown, and a snapshot has them all', async ({ tab }) => {
  const menu = [...'ABCDEFG'].map((name) => `<a href="/second">${name}</a>`).join(' ');
  await tab.open(`<nav>${menu}</nav>First`, { '/second': `<nav>${menu}</nav><p>Second` });
  expect((await tab.act('click', { name: 'A' })).text).toBe(
    '(8 lines as on the last page, navigation to link "G"; target by name)\nSecond',
  );
  expect((await tab.act('snapshot')).text).toContain('link "D" [e');
});

test('a splash screen is not taken for the page', async ({ tab }) => {
  const start = "setTimeout(() => document.body.append('Ready'), 250)";
  expect((await tab.open(`<svg><circle r="9"/></svg><script>${start}</script>`)).text).toBe('Ready');
});

test('a page is shown once its idle start-up is over, and its workers are not waited for', async ({ tab }) => {
  const page = await tab.open(
    `Start<script>new SharedWorker('/worker.js'); new Worker('/worker.js');
    const later = setTimeout.bind(window), whenIdle = requestIdleCallback.bind(window);
    const finish = () => fetch('/rest').then((answer) => answer.text()).then((text) => document.body.append(text));
    const putOff = (times) => (times ? later(() => whenIdle(() => putOff(times - 1)), 25) : finish());
    onload = () => putOff(3)</script>`,
    { '/worker.js': '', '/rest': () => new Promise((resolve) => setTimeout(resolve, 150, ' and the rest')) },
  );
  expect([page.text, page.data.pending]).toEqual(['Start and the rest', undefined]);
});
