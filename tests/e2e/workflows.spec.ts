import { expect, test } from '@playwright/test';
import { page, ticketsApp } from '../fixtures/bulk.ts';
import { startAgent } from '../support/agent.ts';
import { startSite } from '../support/site.ts';

let mcp, site, app, saving;
const workflow = (action, input) => mcp.call('browser_workflow', { action, ...input });
const run = (input) => workflow('run', { name: 'ticket', ...input });
const refIn = ({ text }, name) => new RegExp(`"${name}" \\[(e\\d+)\\]`).exec(text)[1];

test.beforeAll(async () => {
  app = ticketsApp();
  [mcp, site] = await Promise.all([startAgent(), startSite(app.routes)]);
  const home = await mcp.page('navigate', { url: site.url('/') });
  const form = await mcp.page('click', { ref: refIn(home, 'New ticket') });
  await mcp.page('click', { name: 'No such button' });
  await mcp.page('snapshot');
  const values = { Subject: 'Printer jam', Details: 'Tray {{2}}', Team: 'Support', Urgent: true };
  const fields = Object.entries(values).map(([name, value]) => ({ ref: refIn(form, name), value }));
  await mcp.page('fill_form', { fields, submit: refIn(form, 'Create') });
  saving = await workflow('save', { name: 'ticket' });
});
test.afterAll(() => (site.close(), mcp.close()));
test.beforeEach(() => {
  Object.assign(app, { look: {}, saved: [] });
  mcp.provider.script = ['NONE'];
  mcp.provider.requests.length = 0;
});

test('the steps that worked are saved, with what was typed as inputs', async () => {
  const inputs = { subject: 'Printer jam', details: 'Tray {{2}}', team: 'Support' };
  expect(saving.data).toMatchObject({ name: 'ticket', steps: 4, inputs });
  expect((await workflow('list')).data.workflows).toContainEqual({ name: 'ticket', steps: 4, inputs });
  expect((await run({ inputs: { subjet: 'x' } })).data._hint).toContain('Did you mean "subject"?');
  expect((await workflow('run', { name: 'tiket' })).data._hint).toBe('Did you mean "ticket"?');
});

test('replay survives new ids and classes, another order and a reworded label, with no model', async () => {
  app.look = { isRedrawn: true };
  const { data, text } = await run({ inputs: { Subject: 'No coffee', team: 'Billing' } });
  expect(data).toMatchObject({ steps_done: 4, url: site.url('/tickets/1') });
  expect(text).toContain('No coffee');
  expect(app.saved).toEqual([{ subject: 'No coffee', details: 'Tray {{2}}', team: 'Billing', urgent: 'on' }]);
  expect(mcp.provider.requests).toEqual([]);
});

test('it runs once per row, and no default stands in for a missing column', async () => {
  const rows = [
    { subject: 'One', team: 'Sales' },
    { subject: 'Two', team: 'Billing' },
  ];
  expect((await run({ rows })).data.message).toBe('There is no column "details".');
  expect((await run({ rows, inputs: { details: 'Same' } })).data).toMatchObject({ rows: 2, done: 2 });
  expect(app.saved).toMatchObject(rows.map((row) => ({ ...row, details: 'Same' })));
});

test('it stops when the target is gone, though a button of a like name is left', async () => {
  app.look = { button: '' };
  expect((await run()).data).toMatchObject({
    error: 'not_found',
    step: 4,
    message: expect.stringContaining('no button "Create"'),
  });
  expect(app.saved).toEqual([]);
});

test('it stops when a step leads somewhere else', async () => {
  app.look = { landing: '/login/' };
  expect((await run()).data.message).toContain('It led to /login/1, not to /tickets/*.');
});

test("it never takes another record's button for that of one that is gone", async () => {
  let people = ['Ana', 'Bo', 'Cy'];
  site.routes['/people'] = () =>
    page(
      'People',
      `<table>${people.map((name) => `<tr><td>${name}<td><button onclick="fetch('/greet?${name}').then(() => this.after('ok'))">Greet</button>`).join('')}</table>`,
    );
  await mcp.page('navigate', { url: site.url('/people') });
  await mcp.page('click', { name: 'Greet', nth: 1 });
  await workflow('save', { name: 'greet', last: 1 });
  people = ['Cy', 'Ana', 'Bo'];
  await workflow('run', { name: 'greet' });
  people = ['Ana'];
  expect((await workflow('run', { name: 'greet' })).data.message).toContain('in the row of "Bo"');
  expect(site.requests.filter(({ path }) => path === '/greet').map(({ query }) => query)).toEqual([
    { Bo: '' },
    { Bo: '' },
  ]);
  expect((await workflow('delete', { name: 'greet' })).data).toMatchObject({ deleted: 'greet' });
});

test('a typed password is saved as a placeholder', async () => {
  site.routes['/login'] = page('Sign in', '<label>Password <input type="password"></label>');
  await mcp.page('navigate', { url: site.url('/login') });
  await mcp.page('fill', { name: 'Password', text: 'hunter22' });
  const { data } = await workflow('save', { name: 'login', last: 1 });
  expect(data).toMatchObject({ inputs: {}, _hint: expect.stringContaining(`localhost-${site.port}-password`) });
  expect(JSON.stringify([await mcp.rows('workflows'), await mcp.rows('trail')])).not.toContain('hunter22');
});

test('a model repairs a step, only with a control of the same kind, and the repair is kept on request', async () => {
  app.look = { button: 'Send it' };
  mcp.provider.script = (request) => request.ref('textbox', 'Subject');
  expect((await run()).data.error).toBe('not_found');
  mcp.provider.script = (request) => request.ref('button', 'Send it');
  expect((await run()).data.repaired).toEqual(['step 4: button "Create" is now button "Send it"']);
  await workflow('save', { name: 'ticket', repair: true });
  expect((await run()).data.repaired).toBeUndefined();
  expect(mcp.provider.requests).toHaveLength(2);
  expect(app.saved).toHaveLength(2);
});
