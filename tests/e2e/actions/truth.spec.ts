import { setTimeout as sleep } from 'node:timers/promises';
import { expect, html, refOf, test } from '../../support/pages.ts';

const after = (ms, body) => () => sleep(ms, body);
const errorOf = async (reply) => (await reply).data.error;

test('a click says what it changed, near or far, or that nothing did', async ({ tab }) => {
  const filler = '<p>Ballast and more ballast, to make the page long.</p>'.repeat(600);
  await tab.open(`<p id="old">Docked</p><button onclick="old.remove(); far.textContent = 'Cast off'; disabled = true; document.title = 'At sea'">Sail</button>
    <button>Idle</button>${filler}<p id="far"></p>`);
  const { data, text } = await tab.act('click', { name: 'Sail' });
  expect(text.replace(/e\d+/, 'ref').split('\n')).toEqual(['- Docked', '~ button "Sail" [ref] disabled', '+ Cast off']);
  expect(data.title).toBe('At sea');
  expect((await tab.act('click', { name: 'Idle' })).data.changed).toBe(false);
});

test('a debounce and a chain of requests are in the reply; a later change is flagged', async ({ tab }) => {
  await tab.open(
    `<input aria-label="Search" oninput="clearTimeout(window.t); t = setTimeout(look, 400)"><p id="out"></p>
     <button onclick="setTimeout(() => out.textContent = 'Much later', 3500)">Later</button><script>
     const get = (url) => fetch(url).then((response) => response.text());
     const look = async () => out.textContent = await get(await get('/first'))</script>`,
    { '/first': after(200, '/second'), '/second': after(200, 'Three boats') },
  );
  expect((await tab.act('fill', { name: 'Search', text: 'boat' })).text).toContain('+ Three boats');
  expect((await tab.act('click', { name: 'Later' })).data.pending).toBe('a timer');
  const waited = await tab.act('wait', { text: 'much later' });
  expect(waited.data.matched).toBe(true);
  expect((await tab.act('wait', { text: 'never', timeout: 50 })).data.matched).toBe(false);
});

test('a timer that is late because the page is busy is still waited for', async ({ tab }) => {
  await tab.open(`<button>Work</button><script>
    const spin = () => { for (const end = Date.now() + 150; Date.now() < end; ); };
    const step = (left) => (left ? (requestIdleCallback(() => step(left - 1)), spin()) : document.body.append('Finished'));
    document.querySelector('button').onclick = () => step(3);</script>`);
  expect((await tab.act('click', { name: 'Work' })).text).toContain('Finished');
});

test('a loop that goes from timer to frame and back is not taken for something pending', async ({ tab }) => {
  await tab.open(
    '<button>Press</button><script>(function loop() { requestAnimationFrame(() => setTimeout(loop, 20)) })()</script>',
  );
  expect((await tab.act('click', { name: 'Press' })).data.pending).toBeUndefined();
});

test('a clock and a poll are not taken for something pending', async ({ tab }) => {
  await tab.open(
    `<button onclick="textContent = 'Done'">Go</button><p id="clock"></p><script>
     (function tick() { clock.textContent = new Date().toISOString().slice(11, 21); setTimeout(tick, 100) })();
     setInterval(() => fetch('/poll?' + Date.now()), 60)</script>`,
    { '/poll': after(150, '') },
  );
  const { data, text } = await tab.act('click', { name: 'Go' });
  expect(text).toContain('"Done"');
  expect(data.pending).toBeUndefined();
});

test('wait_for is not satisfied by text that was there before', async ({ tab }) => {
  await tab.open(
    `<p>Saved</p><button onclick="setTimeout(() => document.body.append('Saved again'), 1300)">Save</button>`,
  );
  const { data, text } = await tab.act('click', { name: 'Save', role: 'button', wait_for: { text: 'Saved' } });
  expect(data.matched).toBe(true);
  expect(text).toContain('Saved again');
});

test('a covered, disabled or ambiguous target is refused with its cause', async ({ tab }) => {
  const page =
    await tab.open(`<button data-spy="pay">Pay</button><button disabled>Off</button><ul><li>Oak <button data-spy="oak">Pick</button><li>Elm <button data-spy="elm">Pick</button></ul>
    <button onclick="box.showModal()">Terms</button><dialog id="box" aria-label="Small print"><button>Fine</button></dialog>`);
  expect(await errorOf(tab.attempt('click', { name: 'Off' }))).toBe('disabled');
  expect(await errorOf(tab.attempt('click', { name: 'Pa' }))).toBe('not_found');
  const ambiguous = await tab.attempt('click', { name: 'Pick' });
  expect(ambiguous.data.error).toBe('ambiguous');
  await tab.act('click', { ref: refOf(ambiguous, 'Elm') });
  await tab.act('click', { name: 'Pick', nth: 0 });
  await tab.act('click', { name: 'Terms' });
  expect((await tab.attempt('click', { ref: refOf(page, 'Pay') })).data).toMatchObject({
    error: 'covered',
    message: expect.stringContaining('Small print'),
  });
  expect((await tab.act('snapshot')).text).toMatch(/^dialog "Small print"\n button "Fine"/);
  await tab.expectNoted('clicked elm', 'clicked oak');
});

test('a ref is refused once its element is gone, shows another record, or belongs to an earlier page', async ({
  tab,
}) => {
  const rows = ['Order 1001', 'Order 1002'].map(
    (order) => `<div class="row"><b>${order}</b> <span>due in 9 min</span> <button data-spy="void">Void</button></div>`,
  );
  const page = await tab.open(
    `${rows.join('')}<button id="step" data-spy="step">Next</button><a id="gone" href="#g">Gone</a>`,
  );
  const first = refOf(page, 'Void');
  await tab.inPage(
    `document.querySelector('span').textContent = 'due in 8 min'; step.textContent = 'Pay now'; gone.remove()`,
  );
  await tab.act('click', { ref: first });
  await tab.inPage(`document.querySelector('b').textContent = 'Order 1003'`);
  for (const ref of [first, refOf(page, 'Next'), refOf(page, 'Gone')])
    expect(await errorOf(tab.attempt('click', { ref }))).toBe('stale_ref');
  const again = await tab.act('snapshot');
  expect(refOf(again, 'Void')).not.toBe(first);
  expect(await errorOf(tab.attempt('click', { ref: first }))).toBe('stale_ref');
  await tab.expectNoted('clicked void');
  await tab.act('navigate', { go: 'reload' });
  expect(await errorOf(tab.attempt('click', { ref: refOf(again, 'Void') }))).toBe('stale_ref');
});

test('a write that cannot or does not stick is an error', async ({ tab }) => {
  await tab.open(`<input aria-label="Locked" readonly value="a"><input aria-label="Short" maxlength="3" value="abc"><input aria-label="Count" type="number">
    <input aria-label="Undone" oninput="setTimeout(() => value = 'mine', 60)"><input aria-label="Cents" oninput="value = value.replace(/\\D/g, '') / 100">
    <input aria-label="Day" type="date"><input aria-label="Stuck" type="checkbox" onclick="return false"><h1>Title</h1>`);
  const attempts = {
    Locked: 'b',
    Short: 'abcd',
    Count: 'many',
    Undone: 'yours',
    Cents: '1500',
    Day: '03/04/2031',
    Stuck: 'true',
    Title: 'x',
  };
  const errors = {};
  for (const [name, text] of Object.entries(attempts))
    errors[name] = await errorOf(tab.attempt('fill', { name, text }));
  const rejected = Object.fromEntries(
    ['Short', 'Count', 'Undone', 'Cents', 'Day', 'Stuck'].map((name) => [name, 'value_rejected']),
  );
  expect(errors).toEqual({ Locked: 'not_editable', Title: 'not_editable', ...rejected });
  expect(await tab.inPage('[...document.querySelectorAll("input")].slice(0, 2).map((input) => input.value)')).toEqual([
    'a',
    'abc',
  ]);
});

test('a form is not submitted after a field fails, and one that the browser refuses is an error', async ({ tab }) => {
  await tab.open(
    `<form onsubmit="note('sent'); return false"><input aria-label="Name"><input aria-label="Mail" type="email" required><button>Send</button></form>`,
  );
  const failed = await tab.attempt('fill_form', {
    fields: [
      { name: 'Name', value: 'Bo' },
      { name: 'Phone', value: '1' },
    ],
    submit: true,
  });
  expect(failed.data.message).toMatch(/^Field 2 of 2.*nothing was submitted/);
  expect(failed.text).toContain('value="Bo"');
  expect((await tab.attempt('click', { name: 'Send' })).data.message).toMatch(/not submitted.*"Mail"/);
  expect(await tab.noted()).toEqual([]);
});

test('a submission shows the page that it leads to, however slow, and a failed navigation is named', async ({
  tab,
}) => {
  await tab.open('<form action="/slow"><input aria-label="Query" name="q"></form>', {
    '/slow': after(700, `<script>location.replace('/found')</script>`),
    '/found': html(
      '<div id="app"></div><script>fetch("/data").then(async (response) => app.textContent = await response.text())</script>',
      'Found',
    ),
    '/data': after(300, 'Two moorings'),
    '/cut': (_, response) => void response.destroy(),
    '/missing': (_, response) => ((response.statusCode = 404), html('No such berth')),
  });
  expect(await tab.act('input_enter', { name: 'Query', text: 'x' })).toMatchObject({
    data: { title: 'Found' },
    text: 'Two moorings',
  });
  expect((await tab.act('navigate', { url: tab.site.url('/missing') })).data.status).toBe(404);
  expect((await tab.attempt('navigate', { url: tab.site.url('/cut') })).data).toMatchObject({
    error: 'navigation_failed',
    message: expect.stringContaining('ERR_EMPTY_RESPONSE'),
  });
  expect((await tab.act('navigate', { go: 'back' })).text).toBe('No such berth');
  expect((await tab.act('navigate', { url: 'about:blank' })).data.url).toBe('about:blank');
});

test('dialogs never hang a call', async ({ tab }) => {
  await tab.open(`<button onclick="alert('Tide is out')">Warn</button><button onclick="out.textContent = prompt('Which pier?', 'One')">Ask</button>
    <button onclick="onbeforeunload = (event) => event.preventDefault()">Guard</button><p id="out"></p>`);
  expect((await tab.act('click', { name: 'Warn' })).data.alert).toBe('Tide is out');
  expect((await tab.act('click', { name: 'Ask' })).data.dialog).toEqual({
    type: 'prompt',
    message: 'Which pier?',
    default_text: 'One',
  });
  expect((await tab.attempt('snapshot')).data).toMatchObject({
    error: 'dialog_open',
    message: expect.stringContaining('Which pier?'),
  });
  expect((await tab.act('dialog', { accept: true, text: 'Seven' })).text).toBe('+ Seven');
  expect(await errorOf(tab.attempt('dialog', { accept: true }))).toBe('no_dialog');

  await tab.act('click', { name: 'Guard' });
  const leave = async () =>
    expect((await tab.act('navigate', { url: tab.site.url('/start') })).data.dialog.type).toBe('beforeunload');
  await leave();
  expect((await tab.act('dialog', { accept: false })).data.url).not.toContain('/start');
  await leave();
  expect((await tab.act('dialog', { accept: true })).data.url).toContain('/start');
});
