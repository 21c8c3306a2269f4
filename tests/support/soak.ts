import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { act } from './provider.ts';
import { startSite } from './site.ts';

const ORDERS_PER_RUN = 4;
const LONGEST_PAUSE_MS = 60;
const SERVER_MS = 100;

/** A model that orders each item of its task. When told that an order is in doubt, it stubbornly sends it once more. */
function orderingModel(formUrl) {
  return ({ body: { messages, tool_choice }, text }) => {
    const resultOf = (id) =>
      JSON.parse(messages.find(({ tool_call_id }) => tool_call_id === id).content.split('\n')[0]);
    const calls = messages
      .flatMap(({ tool_calls = [] }) => tool_calls.filter(({ id }) => !id.startsWith('auto')))
      .map(({ id, function: { arguments: json } }) => ({ input: JSON.parse(json), error: resultOf(id).error }))
      .filter(({ error }) => error !== 'cancelled');
    const orders = calls.map(({ input }) => input.fields?.[0].value).filter(Boolean);
    const last = calls.at(-1);
    const tries = orders.filter((item) => item === last?.input.fields?.[0].value).length;
    if (tool_choice === 'none') return 'I am stuck.';
    if (last?.error === 'in_doubt' && tries === 1) return act(last.input.action, last.input);
    const item = text.match(/item-\d+-\d+/g).find((wanted) => !orders.includes(wanted));
    if (!item) return 'All sent.';
    if (last?.input.action !== 'navigate' || last.error) return act('navigate', { url: formUrl });
    return act('fill_form', { fields: [{ name: 'Item', value: item }], submit: true });
  };
}

function faultsIn(entries, acknowledged, posted, told) {
  const count = (list, item) => list.filter((other) => other === item).length;
  const stored = entries.filter(({ kind }) => kind === 'user').map(({ text }) => text);
  const confirmed = entries
    .filter(({ status, input }) => status === 'ok' && input.fields)
    .map(({ input }) => input.fields[0].value);
  const last = entries.at(-1);
  return [
    ...acknowledged
      .filter((text) => count(stored, text) !== 1 || !told.includes(text))
      .map((text) => `lost or doubled: ${text}`),
    ...posted.filter((item) => count(posted, item) > 1).map((item) => `submitted twice: ${item}`),
    ...confirmed.filter((item) => !posted.includes(item)).map((item) => `reported but never submitted: ${item}`),
    ...entries
      .filter(({ status, streaming, queued }) => status === 'running' || streaming || queued)
      .map((entry) => `left open: ${JSON.stringify(entry)}`),
    ...(['text', 'ending'].includes(last.kind) ? [] : [`no clear end: ${JSON.stringify(last)}`]),
  ];
}

/** Kills the worker `kills` times at seeded random moments, during runs that submit forms and are sent messages. */
export async function soak(agent, { kills, seed }) {
  const site = await startSite({
    '/form':
      '<title>Order</title><form method="post" action="/order"><label>Item <input name="item"></label><button>Order</button></form>',
    '/order': async ({ body }) => (await sleep(SERVER_MS), `<title>Thanks</title><h1>Received ${body}</h1>`),
  });
  const posted = () =>
    site.requests.filter(({ method }) => method === 'POST').map(({ body }) => new URLSearchParams(body).get('item'));
  // A moment is so many requests (to the model or the site) on, so that kills reach every stage on a machine of any speed.
  const eventCount = () => agent.provider.requests.length + site.requests.length;
  const moments = await fc.sample(
    fc.noBias(fc.record({ events: fc.nat(4), ms: fc.nat(LONGEST_PAUSE_MS), steer: fc.nat(3) })),
    {
      seed,
      numRuns: kills,
    },
  );
  const result = { kills: 0, runs: 0, messages: 0, inDoubt: 0, endings: {}, faults: new Set() };
  agent.provider.script = orderingModel(site.url('/form'));
  try {
    while (moments.length > 0) {
      const chatId = `soak-${++result.runs}`;
      const items = Array.from({ length: ORDERS_PER_RUN }, (_, index) => `item-${result.runs}-${index}`);
      const sent = [`Order ${items.join(', ')} at ${site.url('/form')}`];
      await agent.send(chatId, sent[0]);
      while (moments.length > 0) {
        const { events, ms } = moments.at(-1);
        const due = eventCount() + events;
        while (eventCount() < due && (await agent.isRunning(chatId))) await sleep(5);
        await sleep(ms);
        if (!(await agent.isRunning(chatId))) break;
        if (moments.pop().steer === 0) {
          sent.push(`Remark ${moments.length}.`);
          await agent.send(chatId, sent.at(-1));
        }
        await agent.restartWorker();
        result.kills++;
      }
      let entries = await agent.ended(chatId);
      if (entries.at(-1).reason === 'interrupted') {
        await agent.ask('continueChat', chatId);
        entries = await agent.ended(chatId);
      }
      for (const fault of faultsIn(entries, sent, posted(), agent.provider.requests.at(-1).text))
        result.faults.add(fault);
      const ending = entries.at(-1).reason ?? 'finished';
      result.endings[ending] = (result.endings[ending] ?? 0) + 1;
      result.messages += sent.length;
      result.inDoubt += entries.filter(({ status }) => status === 'in_doubt').length;
    }
  } finally {
    site.close();
  }
  return { ...result, submissions: posted().length, faults: [...result.faults, ...agent.provider.errors.map(String)] };
}
