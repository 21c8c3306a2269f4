import fs from 'node:fs';
import path from 'node:path';
import { expect, refOf, test } from '../../support/pages.ts';

const REACT =
  '<script src="/npm/react/umd/react.production.min.js"></script><script src="/npm/react-dom/umd/react-dom.production.min.js"></script>';
const MIXED = '潮が満ちる 🌊👨‍👩‍👧 "q\\n" <b>\n  second line';

test("fills a React form whole, and React's state has every value", async ({ tab }) => {
  await tab.open(`${REACT}<div id="app"></div><script>
    const h = React.createElement;
    function Form() {
      const [state, set] = React.useState({ Name: 'old', Gone: 'x', Day: '2030-01-01', Level: '10', Notes: '', Deck: 'Upper', Pet: false });
      const field = (key, tag, props, ...children) => h('label', { style: { display: 'block' } }, key, h(tag, { value: state[key], ...props,
        onChange: ({ target }) => set((now) => ({ ...now, [key]: key === 'Pet' ? target.checked : target.value })) }, ...children));
      return h('form', { onSubmit(event) { event.preventDefault(); note(state) } }, field('Name', 'input'), field('Gone', 'input'), field('Day', 'input', { type: 'date' }),
        field('Level', 'input', { type: 'range' }), field('Notes', 'textarea'), field('Deck', 'select', {}, h('option', null, 'Upper'), h('option', null, 'Lower')),
        field('Pet', 'input', { type: 'checkbox' }), h('button', null, 'Send'));
    }
    ReactDOM.createRoot(app).render(h(Form));</script>`);
  const values = { Name: 'Åse', Gone: '', Day: '2031-12-24', Level: '65', Notes: MIXED, Deck: 'Lower', Pet: true };
  const { text } = await tab.act('fill_form', {
    fields: Object.entries(values).map(([name, value]) => ({ name, value })),
  });
  for (const shown of ['value="Åse"', 'value="2031-12-24"', 'value="65"', 'value="Lower"', 'checked'])
    expect(text).toContain(shown);
  await tab.act('click', { name: 'Send' });
  await tab.expectNoted(values);
});

test('fills masked fields, also one that takes only keys', async ({ tab }) => {
  await tab.open(`<script src="/npm/imask/dist/imask.min.js"></script><label>Plate <input id="plate"></label>
    <label>Pin <input id="pin" onbeforeinput="event.preventDefault()" onkeydown="if (/^\\d$/.test(event.key)) value += event.key"></label>
    <script>window.mask = IMask(plate, { mask: 'aa-000', lazy: false }); mask.value = 'ZZ-999'</script>`);
  expect((await tab.act('fill', { name: 'Plate', text: 'AB123' })).text).toContain('value="AB-123"');
  await tab.act('fill', { name: 'Pin', text: '4071' });
  expect(await tab.inPage('[mask.unmaskedValue, pin.value]')).toEqual(['AB123', '4071']);
});

test('types key by key, presses chords, and inserts other text whole', async ({ tab }) => {
  await tab.open(
    `<textarea aria-label="Log" onkeydown="note((event.ctrlKey ? '^' : '') + event.key)">a</textarea><button>Next</button>`,
  );
  await tab.act('type', { name: 'Log', text: 'b\nC' });
  await tab.act('press', { key: 'and more' });
  expect((await tab.act('get', { what: 'value', name: 'Log' })).data.value).toBe('ab\nCand more');
  await tab.act('press', { key: 'ctrl+a' });
  expect((await tab.act('press', { key: 'Backspace' })).text).not.toContain('value=');
  expect((await tab.act('press', { key: 'Tab' })).data.focus).toMatch(/^button "Next"/);
  await tab.expectNoted('b', 'C', '^Control', '^a', 'Backspace', 'Tab');
});

test('picks native options by label, value and index, one or several', async ({ tab }) => {
  await tab.open(`<select aria-label="Size" onchange="note(value)"><option value="2">1<option value="3">2<option value="x">2 XL<option disabled>9</select>
    <select aria-label="Days" multiple onchange="note([...selectedOptions].map((one) => one.text))"><option selected>Mon<option>Tue<option>Wed</select>`);
  for (const choice of [{ label: '2' }, { value: '2' }, { index: 2 }])
    await tab.act('select_option', { name: 'Size', ...choice });
  await tab.act('select', { name: 'Days', labels: ['Wed', 'tue'] });
  expect((await tab.attempt('select_option', { name: 'Size', label: '9' })).data.error).toBe('disabled');
  expect((await tab.attempt('select_option', { name: 'Size', label: '7' })).data._hint).toContain('1 | 2 | 2 XL');
  await tab.expectNoted('3', '2', 'x', ['Tue', 'Wed']);
});

test('picks from a custom dropdown with no roles, whose rows are drawn on scrolling', async ({ tab }) => {
  await tab.open(`<p>Pier 77</p><div id="pick" style="cursor:pointer;width:120px">Choose a pier</div><script>
    pick.onclick = () => {
      document.body.insertAdjacentHTML('beforeend', '<div id="menu" style="position:fixed;top:80px;height:120px;width:150px;overflow:auto"><div style="height:3000px;position:relative"></div></div>');
      (menu.onscroll = () => { const first = Math.floor(menu.scrollTop / 30);
        menu.firstChild.innerHTML = [0, 1, 2, 3, 4].map((n) => '<div style="position:absolute;top:' + (first + n) * 30 + 'px">Pier ' + (first + n + 60) + '</div>').join('') })();
      menu.onclick = ({ target }) => { note(pick.textContent = target.textContent); menu.remove() };
    }</script>`);
  expect((await tab.act('select_option', { name: 'Choose a pier', label: 'Pier 77' })).data.selected).toEqual([
    'Pier 77',
  ]);
  await tab.expectNoted('Pier 77');
});

const MULTIPLE = `<button id="tags" aria-haspopup="listbox" aria-expanded="false" aria-controls="menu">Tags</button>
  <ul id="menu" role="listbox" aria-multiselectable="true" hidden style="position:absolute;background:#fff;margin:0">
  ${['red', 'green', 'blue'].map((tag) => `<li role="option" aria-selected="${tag === 'red'}">${tag}`).join('')}</ul><p><button data-spy="below">Below</button></p><script>
  const show = (isOpen) => { menu.hidden = !isOpen; tags.ariaExpanded = isOpen };
  tags.onclick = () => show(menu.hidden); onkeydown = ({ key }) => key === 'Escape' && show(false);</script>`;

test('picks several from a custom dropdown, leaves a chosen one chosen, and closes it', async ({ tab }) => {
  await tab.open(
    `${MULTIPLE}<script>menu.onclick = ({ target }) => target.ariaSelected = target.ariaSelected !== 'true'</script>`,
  );
  await tab.act('fill_form', { fields: [{ name: 'Tags', value: ['red', 'blue'] }] });
  expect(await tab.inPage('[menu.hidden, ...[...menu.children].map((one) => one.ariaSelected)]')).toEqual([
    true,
    'true',
    'false',
    'true',
  ]);
});

test('a dropdown that ignores the pick is an error', async ({ tab }) => {
  await tab.open(MULTIPLE);
  expect((await tab.attempt('select_option', { name: 'Tags', label: 'blue' })).data.error).toBe('no_effect');
});

test('types into a searching dropdown and picks the late suggestion', async ({ tab }) => {
  await tab.open(`<input role="combobox" aria-label="Port" aria-controls="menu" id="port"><ul id="menu" role="listbox"></ul><script>
    let timer; port.oninput = () => { clearTimeout(timer); timer = setTimeout(() => menu.innerHTML = '<li role="option">' + port.value + ' North<li role="option">' + port.value, 200) };
    menu.onclick = ({ target }) => { note(target.textContent); menu.innerHTML = '' }</script>`);
  await tab.act('select_option', { name: 'Port', label: 'Riga' });
  await tab.act('fill_form', { fields: [{ name: 'Port', value: 'Oslo' }] });
  await tab.expectNoted('Riga', 'Oslo');
});

test('uploads bytes to an input, a chooser and a dropzone, and nowhere else', async ({ tab }) => {
  const file = path.join(tab.mcp.filesDir, 'manifest 1.txt');
  fs.writeFileSync(file, '貨物');
  const page =
    await tab.open(`<script>const got = (how, [file]) => file.text().then((text) => note([how, file.name, text].join()))</script>
    <label>Plain <input type="file" onchange="got('input', files)"></label><label>Picture <input type="file" accept="image/*"></label>
    <button onclick="const made = Object.assign(document.createElement('input'), { type: 'file' }); made.onchange = () => got('chooser', made.files); (window.kept = made).click()">Browse</button>
    <div ondragover="return false" ondrop="got('drop', event.dataTransfer.files); return false">Drop here</div><button>Idle</button>`);
  for (const words of ['"Plain"', 'Browse', 'Drop here'])
    await tab.act('upload', { ref: refOf(page, words), files: [file] });
  await tab.expectNoted(...['input', 'chooser', 'drop'].map((how) => `${how},manifest 1.txt,貨物`));
  expect((await tab.attempt('upload', { name: 'Idle', files: [file] })).data.error).toBe('no_effect');
  expect((await tab.attempt('upload', { name: 'Picture', files: [file] })).data.error).toBe('value_rejected');
  expect((await tab.act('click', { name: 'Browse' })).data._hint).toContain('upload');
});
