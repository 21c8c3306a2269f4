import { expect } from 'vitest';
import { act, call } from '../../support/provider.ts';
import { never, test } from './worker.ts';

const submit = act('click', { name: 'Send' });
const statuses = async (agent) => (await agent.entries('step')).map(({ status }) => status);

/** Leaves the worker stuck in its first call to the browser. */
async function getStuck(agent, rest) {
  agent.browser = never;
  await agent.sendMessage(agent.chatId, { text: 'Go', ...rest });
  await agent.until(() => agent.sent.length === 1);
  agent.browser = () => undefined;
}

async function* halfAnAnswer() {
  yield 'Half an';
  await never();
}

test('a handed-over tab and the start of an attachment are in the first request, as tool results', async ({
  agent,
}) => {
  agent.browser = ({ action }) => ({ data: {}, text: `${action} text` });
  const files = [await agent.storeFile(agent.chatId, new File(['city\nOslo'], 'a.csv', { type: 'text/csv' }))];
  await agent.say('Go', { tab: { tabId: 7, url: 'https://a.test/', title: 'A' }, files, selection: 'some "words"' });
  const [first] = agent.provider.requests;
  expect(first.results.map((result) => result.split('\n').at(-1))).toEqual(['Oslo', 'attach text', 'snapshot text']);
  expect(first.body.messages[1].content).toContain('Selected page text: "some \\"words\\""');
});

test('actions read only files that were sent, and made files become downloads', async ({ agent }) => {
  const store = (name, text) => agent.storeFile(agent.chatId, new File([text], name));
  await store('removed.bin', 'no');
  const read = (name) => call('file', { action: 'read', name });
  agent.script(read('a (2).bin'), read('removed.bin'), call('file', { action: 'write', name: 'out.md', text: '# Hi' }));
  await agent.say('Go', { files: [await store('a.bin', 'one'), await store('a.bin', 'two')] });
  expect(agent.request.results).toEqual([
    expect.stringMatching(/two$/),
    expect.stringContaining('file_not_allowed'),
    '{"path":"out.md"}',
  ]);
  const [{ file }] = await agent.entries('file');
  expect(await (await agent.db.chatFiles.get(file.id)).blob.text()).toBe('# Hi');
});

test('a CSV that the model writes holds no formula, and a saved secret is sent as its placeholder', async ({
  agent,
}) => {
  const { saveSecret } = await import('../../../lib/store/secrets.ts');
  await saveSecret({ name: 'shop', origin: 'https://a.test', value: 'hunter2-hunter2' });
  agent.script(call('file', { action: 'write', name: 'out.csv', text: 'name,sum\n=1+1,-5\n' }));
  await agent.say('It is hunter2-hunter2');
  expect(agent.request.text).toContain('It is {{secret:shop}}');
  expect(JSON.stringify([await agent.entries(), await agent.db.chats.toArray()])).not.toContain('hunter2');
  const [{ file }] = await agent.entries('file');
  expect(await (await agent.db.chatFiles.get(file.id)).blob.text()).toBe(`name,sum\r\n"'=1+1",-5\r\n`);
});

test('a message sent during a run steers it before the next action', async ({ agent }) => {
  agent.script(async () => {
    await agent.sendMessage(agent.chatId, { text: 'Do not send it' });
    return submit;
  });
  await agent.say('Go');
  expect(agent.sent).toEqual([]);
  expect(agent.request.last).toContain('Do not send it');
  expect((await agent.entries('user')).map(({ queued }) => queued)).toEqual([undefined, undefined]);
});

test('messages sent at any moment all reach the model, once and in order', async ({ agent }) => {
  const texts = Array.from({ length: 25 }, (_, index) => `Message ${index}.`);
  for (const [index, text] of texts.entries()) {
    await agent.sendMessage(agent.chatId, { text });
    await new Promise((resolve) => setTimeout(resolve, index * 2));
  }
  await agent.ended();
  expect(agent.request.text.match(/Message \d+\./g)).toEqual(texts);
});

test('Stop ends an action that hangs, and the chat goes on', async ({ agent }) => {
  agent.script({ calls: [...submit.calls, ...submit.calls] });
  await getStuck(agent);
  await agent.stopRun(agent.chatId);
  expect(await agent.ended()).toMatchObject({ reason: 'stopped' });
  expect(await statuses(agent)).toEqual(['stopped']);
  expect(await agent.goOn()).toMatchObject({ text: 'Done.' });
  expect(agent.request.results.map((result) => JSON.parse(result).error)).toEqual(['in_doubt', 'cancelled']);
});

test('Stop keeps the text so far, and ends a wait for a retry', async ({ agent }) => {
  agent.script({ text: halfAnAnswer() }, { status: 429, headers: { 'retry-after': '120' } });
  await agent.sendMessage(agent.chatId, { text: 'Go' });
  await agent.until(async () => (await agent.entries('text'))[0]?.streaming);
  await agent.stopRun(agent.chatId);
  expect(await agent.entries('text')).toMatchObject([{ text: 'Half an', streaming: false }]);
  await agent.continueRun(agent.chatId);
  await agent.until(async () => (await agent.run()).retry?.problem.code === 'rate_limited');
  await agent.stopRun(agent.chatId);
  expect(await agent.run()).toMatchObject({ status: 'idle', retry: undefined });
});

test('after a provider problem, or with no model, Retry goes on and repeats nothing', async ({ agent }) => {
  await agent.chatModel.set(null);
  expect((await agent.say('Go')).problem.code).toBe('no_model');
  await agent.chatModel.set(agent.provider.choice);
  agent.script(submit, { status: 401 });
  expect((await agent.goOn()).problem.code).toBe('bad_key');
  expect(await agent.goOn()).toMatchObject({ text: 'Done.' });
  expect(agent.sent).toHaveLength(1);
});

test('after a worker kill an action is in doubt, and is not sent again until the user says so', async ({ agent }) => {
  agent.script(submit, submit, 'I cannot tell.', submit);
  await getStuck(agent);
  await agent.startWorker();
  expect((await agent.ended()).reason).toBe('unconfirmed');
  expect(await statuses(agent)).toEqual(['in_doubt', 'ok', 'in_doubt', 'ok']);
  expect(agent.sent.map(({ action }) => action)).toEqual(['click', 'snapshot', 'snapshot']);
  await agent.say('It did not arrive. Send it.');
  expect(agent.sent.at(-1).action).toBe('click');
});

test('a message written before the doubt arose does not settle it', async ({ agent }) => {
  agent.script(submit, submit);
  await getStuck(agent);
  await agent.sendMessage(agent.chatId, { text: 'And be quick' });
  await agent.startWorker();
  await agent.ended();
  expect(agent.request.text).toContain('And be quick');
  expect(agent.sent.filter(({ action }) => action === 'click')).toHaveLength(1);
});

test('after a worker kill a read is simply done again', async ({ agent }) => {
  agent.script(act('snapshot'));
  await getStuck(agent);
  await agent.startWorker();
  expect(await agent.ended()).toMatchObject({ text: 'Done.' });
  expect(await statuses(agent)).toEqual(['ok']);
});

test('after a worker kill half an answer is replaced', async ({ agent }) => {
  agent.script({ text: halfAnAnswer() }, 'A whole one.');
  await agent.sendMessage(agent.chatId, { text: 'Go' });
  await agent.until(async () => (await agent.entries('text')).length);
  await agent.startWorker();
  await agent.ended();
  expect(await agent.entries('text')).toMatchObject([{ text: 'A whole one.' }]);
});

test('after a browser restart the run waits for Continue, and no old tab id is used', async ({ agent }) => {
  agent.browser = ({ action }) => (action === 'click' ? never() : { data: {}, details: { tabId: 7 } });
  agent.script(act('snapshot'), submit, submit);
  await agent.sendMessage(agent.chatId, { text: 'Go' });
  await agent.until(() => agent.sent.length === 2);
  await agent.db.entries.add({
    chatId: agent.chatId,
    seq: 9,
    at: Date.now() - 1,
    kind: 'user',
    queued: 1,
    text: 'And this',
    tab: { tabId: 7, url: 'https://a.test/', title: '' },
  });
  await agent.startWorker({ newBrowser: true });
  expect((await agent.ended()).reason).toBe('interrupted');
  expect(await statuses(agent)).toEqual(['ok', 'in_doubt']);
  await agent.goOn();
  expect(agent.sent.map(({ action }) => action)).toEqual(['snapshot', 'click', 'snapshot']);
  expect(agent.provider.requests[2].last).toMatch(/browser has restarted.*\nPage meant: "https:\/\/a.test\/"/s);
});

test('deleting a chat stops it and leaves nothing', async ({ agent }) => {
  agent.script(act('snapshot'));
  await getStuck(agent, { files: [await agent.storeFile(agent.chatId, new File(['x'], 'x.bin'))] });
  await agent.deleteChat(agent.chatId);
  for (const table of agent.db.tables) expect(JSON.stringify(await table.toArray())).not.toContain(agent.chatId);
});
