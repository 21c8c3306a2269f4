import { expect, html, refOf, test } from '../../support/pages.ts';

test('fills and clicks in a scaled cross-site frame inside another, far down the page', async ({ tab }) => {
  const { url } = tab.site;
  const page = await tab.open(
    `<div style="height:1500px">Booking</div><iframe src="${url('/outer', 'outer.localhost')}" width="500" height="300" style="border:11px solid;padding:13px"></iframe>`,
    {
      '/outer': html(
        `<p>Partner</p><iframe src="${url('/inner', 'inner.localhost')}" width="600" height="300" style="transform:scale(.6);transform-origin:0 0;margin-left:40px"></iframe>`,
      ),
      '/inner': html(`<label>Cabin <input id="cabin"></label><div style="height:500px"></div>
        <button data-spy="other">Hold</button><button data-spy="book" onclick="note(cabin.value)">Book</button>`),
    },
  );
  await tab.act('fill', { ref: refOf(page, 'textbox "Cabin"'), text: 'B12' });
  await tab.act('click', { name: 'Book' });
  await tab.expectNoted('B12', 'clicked book');
});

test('reads and reaches same-site, srcdoc and sandboxed frames', async ({ tab }) => {
  const page = await tab.open(
    `<iframe src="/same"></iframe><iframe srcdoc="<button onclick='parent.note(2)'>Inline</button>"></iframe>
     <iframe sandbox="allow-scripts" src="/boxed"></iframe>`,
    {
      '/same': html('<button onclick="note(1)">Same</button>'),
      '/boxed': html('<button onclick="note(3)">Boxed</button>'),
    },
  );
  for (const name of ['Same', 'Inline', 'Boxed']) await tab.act('click', { ref: refOf(page, `button "${name}"`) });
  await tab.expectNoted(1, 2, 3);
});

test('a frame under an overlay is not clicked', async ({ tab }) => {
  await tab.open(
    `<iframe src="${tab.site.url('/under', 'outer.localhost')}"></iframe><div data-spy="veil" style="position:fixed;inset:0">Cookies?</div>`,
    {
      '/under': html('<button data-spy="go">Go</button>'),
    },
  );
  expect((await tab.attempt('click', { name: 'Go' })).data).toMatchObject({
    error: 'covered',
    message: expect.stringContaining('Cookies?'),
  });
  expect(await tab.noted()).toEqual([]);
});

test('sees into closed shadow roots, with their slots and listeners', async ({ tab }) => {
  const page = await tab.open(`<div id="host"><b slot="what">ferry</b></div><script>
    const root = host.attachShadow({ mode: 'closed' });
    root.innerHTML = '<label>Port <input></label><button>Find <slot name="what"></slot></button><p>Timetable</p>';
    root.querySelector('button').onclick = () => note(root.querySelector('input').value);
    root.querySelector('p').addEventListener('click', () => note('timetable'));</script>`);
  await tab.act('fill', { selector: 'label input', text: 'Kiel' });
  await tab.act('click', { ref: refOf(page, 'button "Find ferry"') });
  await tab.act('click', { ref: refOf(page, 'clickable "Timetable"') });
  await tab.expectNoted('Kiel', 'timetable');
});

test('lists what only a listener, React or the cursor makes clickable, and not the list that delegates', async ({
  tab,
}) => {
  const { text } =
    await tab.open(`<div id="a">By listener</div><div style="cursor:pointer"><span>By cursor</span></div><div>Plain</div>
    <ul id="list"><li><a href="#1">One</a><li><a href="#2">Two</a></ul><div id="app"></div>
    <script src="/npm/react/umd/react.production.min.js"></script><script src="/npm/react-dom/umd/react-dom.production.min.js"></script>
    <script>a.addEventListener('mousedown', () => {}); list.onclick = () => {};
    ReactDOM.flushSync(() => ReactDOM.createRoot(app).render(React.createElement('span', { onClick() {} }, 'By React')));</script>`);
  expect(text.match(/clickable "[^"]*"/g)).toEqual([
    'clickable "By listener"',
    'clickable "By cursor"',
    'clickable "By React"',
  ]);
});

test('tells nameless controls apart', async ({ tab }) => {
  const { text } =
    await tab.open(`<button class="btn"><i class="fa fa-paper-plane" style="display:block;width:9px;height:9px"></i></button>
    <table><tr><th>Postcode<td><input name="f[3]"></table>`);
  expect(text).toContain('hint="paper plane"');
  expect(text).toMatch(/textbox \[e\d+\] hint="Postcode"/);
  await tab.act('fill', { name: 'Postcode', text: '0150' });
  expect(await tab.inPage('document.querySelector("input").value')).toBe('0150');
});

for (const style of ['display:none', 'opacity:0;position:absolute', 'position:absolute;left:-9999px']) {
  test(`ticks a box that is ${style} through its label, missing the link in it`, async ({ tab }) => {
    const page = await tab.open(`<input type="checkbox" id="box" style="${style}" onchange="note(checked)">
      <label for="box">I accept <a href="#t" data-spy="terms">the very long terms of carriage</a></label>`);
    expect(page.text.match(/checkbox/g)).toHaveLength(1);
    expect((await tab.act('click', { ref: refOf(page, 'checkbox') })).text).toMatch(/^~ checkbox .* checked/m);
    await tab.expectNoted(true);
  });
}

test('finds the part of a target that is not covered, and scrolls out from under a bar', async ({ tab }) => {
  await tab.open(`<header data-spy="bar" style="position:fixed;inset:0 0 40% 0;background:#ddd">Bar</header><div style="height:1500px"></div>
    <p style="position:relative"><button data-spy="wide" style="width:300px">Wide</button><b data-spy="tag" style="position:absolute;inset:-5px auto -5px 60px;width:200px">New</b></p>
    <div style="height:1500px"></div>`);
  await tab.act('click', { name: 'Wide' });
  await tab.expectNoted('clicked wide');
});

test('waits for a target that is late, then moving', async ({ tab }) => {
  await tab.open(`<style>@keyframes slide { from { left: 400px } } #late { position: absolute; left: 0; animation: slide .2s 5 linear }</style>
    <div data-spy="floor" id="floor" style="height:200px"></div>`);
  await tab.inPage(`setTimeout(() => floor.innerHTML = '<button id="late" data-spy="late">Late</button>', 100)`);
  await tab.act('click', { name: 'Late' });
  await tab.expectNoted('clicked late');
});

test("swallows a press that the pointer's arrival would send elsewhere, and aims again", async ({ tab }) => {
  await tab.open(`<div id="slot" style="margin-top:90px"><button data-spy="wanted" style="display:block">Wanted</button></div><script>
    slot.addEventListener('mouseover', () => slot.insertAdjacentHTML('afterbegin', '<button data-spy="ad" style="display:block;width:300px;height:50px">Ad</button>'), { once: true })</script>`);
  await tab.act('click', { name: 'Wanted' });
  await tab.expectNoted('clicked wanted');
});

test('scrolls an inner virtual list until the row exists', async ({ tab }) => {
  const page =
    await tab.open(`<div id="box" aria-label="Rows" style="height:200px;overflow:auto"><div id="rows" style="height:9000px;position:relative"></div></div><script>
    (box.onscroll = () => { const first = Math.floor(box.scrollTop / 30);
      rows.innerHTML = Array.from({ length: 8 }, (_, n) => '<button id="r' + (first + n) + '" data-spy="r' + (first + n) + '" style="position:absolute;top:' + (first + n) * 30 + 'px">Row ' + (first + n) + '</button>').join('') })()</script>`);
  const scrolled = await tab.act('scroll', { ref: refOf(page, 'scroller "Rows"'), dy: 300 });
  expect(scrolled.data).toMatchObject({ before: 0, after: 300, moved: true });
  expect(scrolled.text).toContain('Row 14');
  const found = await tab.act('scroll_find', { selector: '#r50' });
  await tab.act('click', { ref: refOf(found, 'Row 50') });
  await tab.expectNoted('clicked r50');
});

test('works under a strict CSP, with built-ins replaced and fields that shadow DOM properties', async ({ tab }) => {
  const names =
    'children firstChild nextSibling parentNode parentElement localName getAttribute id elements action matches checkVisibility getBoundingClientRect textContent classList'.split(
      ' ',
    );
  const page = await tab.open(
    (_, response) => {
      response.setHeader('content-security-policy', "default-src 'self'; require-trusted-types-for 'script'");
      return `<form>${names.map((name) => `<input type="hidden" name="${name}">`).join('')}<img name="body"><p id="tabwright">Harbour</p>
        <label>Berth <input name="berth"></label><button>Moor</button></form><p>After</p><script src="/spoil.js"></script>`;
    },
    {
      '/spoil.js': `const noted = []; document.forms[0].onsubmit = (event) => { event.preventDefault(); noted.push(event.target.berth.value) };
        Map = Set = Promise = Event = CustomEvent = MutationObserver = requestAnimationFrame = undefined; Array.from = JSON.stringify = () => 0;`,
    },
  );
  expect(page.text).toContain('After');
  await tab.act('fill_form', { fields: [{ name: 'Berth', value: '7' }], submit: true });
  await tab.expectNoted('7');
});

test('hovers, double-clicks, right-clicks, holds keys and clicks at a point', async ({ tab }) => {
  const page =
    await tab.open(`<style>ul { display: none } nav:hover ul { display: block }</style><nav><a href="#m">Menu</a><ul><li><a href="#i">Inner</a></ul></nav>
    <button style="position:fixed;left:300px;top:200px;width:80px;height:40px" ondblclick="note('twice')" oncontextmenu="note('menu'); return false"
      onclick="event.shiftKey && note('shift'); event.detail === 1 && note(Math.round(event.clientX / 10))">Pad</button>`);
  expect((await tab.act('hover', { ref: refOf(page, 'Menu') })).text).toMatch(/^\+ link "Inner"/);
  await tab.act('click', { name: 'Pad', count: 2 });
  await tab.act('click', { name: 'Pad', button: 'right' });
  await tab.act('click', { x: 310, y: 210, modifiers: ['Shift'] });
  await tab.act('mouse', { mouse_action: 'down', x: 370, y: 210 });
  await tab.act('mouse', { mouse_action: 'up' });
  await tab.expectNoted(34, 'twice', 'menu', 'shift', 31, 37);
});

test('drags with HTML drag and drop, and with the pointer', async ({ tab }) => {
  const page =
    await tab.open(`<div draggable="true" ondragstart="event.dataTransfer.setData('text', 'crate')" style="width:90px">Crate</div>
    <div style="height:60px;margin:30px" ondragover="return false" ondrop="note(event.dataTransfer.getData('text')); return false">Hold</div>
    <div id="knob" style="cursor:grab;width:60px;user-select:none">Knob</div><div id="dial" style="margin:20px 200px;height:50px">Dial</div><script>
    let moves; knob.onpointerdown = () => moves = 0; onpointermove = (event) => event.buttons && moves++;
    dial.onpointerup = () => note(moves > 2 ? 'turned' : 'jumped')</script>`);
  await tab.act('drag', { ref: refOf(page, 'draggable "Crate"'), to_ref: refOf(page, 'droptarget "Hold"') });
  await tab.act('drag', { ref: refOf(page, 'draggable "Knob"'), to_text: 'Dial' });
  await tab.expectNoted('crate', 'turned');
});
