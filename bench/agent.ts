/** The size of a long run's requests, the loop's own delays, and the worker's start. The model is scripted. */
import { countTokens } from 'gpt-tokenizer';
import { startAgent } from '../tests/support/agent.ts';
import { act } from '../tests/support/provider.ts';
import { startSite } from '../tests/support/site.ts';
import { isQuick, percentile } from './support/timing.ts';

const [STEPS, REPEATS] = isQuick ? [25, 3] : [100, 15];

function spread(times) {
  const at = (share) => percentile(times, share).toFixed(0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms of ${times.length}`;
}

function ordersPage({ query }) {
  const page = Number(query.page ?? 0);
  const rows = Array.from({ length: 300 }, (_, row) => {
    const id = (page * 300 + row) * 7919;
    return `<tr><td><a href="/order/${id}">Order ${id}</a><td>Handed to the carrier<td>${id % 997}.50<td><button>Refund</button>`;
  });
  return `<title>Orders ${page}</title><a href="/?page=${page + 1}">Next</a><table>${rows.join('')}</table>`;
}

const site = await startSite({ '/': ordersPage });
const agent = await startAgent();
const { provider } = agent;
try {
  await agent.set('budgets', { steps: STEPS + 1, tokens: 1e9 });
  const calledAt = [];
  provider.script = (request) => {
    if (request.tools.length === 0) return 'Pages of orders were read, and none had the parcel. '.repeat(30);
    if (calledAt.length === STEPS) return 'Done.';
    const reply = calledAt.length
      ? act('click', { ref: request.ref('link', 'Next') })
      : act('navigate', { url: site.url() });
    calledAt.push(Date.now());
    return reply;
  };
  const steps = (await agent.say(`Page through the orders at ${site.url()}`)).filter(({ kind }) => kind === 'step');
  if (steps.filter(({ status }) => status === 'ok').length !== STEPS) throw new Error(JSON.stringify(steps.at(-1)));
  const sizes = provider.requests.map(({ body }) => countTokens(JSON.stringify(body)));
  const turns = provider.requests.filter(({ tools }) => tools.length > 0);
  const extending = turns.slice(1).filter(({ text }, index) => text.startsWith(turns[index].text));
  console.log(
    `${STEPS} steps: requests of ${sizes[0]} to ${Math.max(...sizes)} tokens (o200k, of the whole JSON body)`,
  );
  console.log(`${sizes.length - turns.length} summaries; ${extending.length} requests only extend the one before`);
  console.log(`Tool call sent to action started: ${spread(steps.map(({ at }, index) => at - calledAt[index]))}`);

  const stops = [];
  const starts = [];
  const firstRequests = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    starts.push(await agent.restartWorker());
    const { promise: asked, resolve } = Promise.withResolvers();
    provider.script = () => void resolve(performance.now());
    const chatId = crypto.randomUUID();
    const sent = performance.now();
    await agent.send(chatId, 'Think');
    firstRequests.push((await asked) - sent);
    const stop = async (data) => {
      const start = performance.now();
      await chrome.runtime.sendMessage({ type: 'stopChat', data, timestamp: 0 });
      return performance.now() - start;
    };
    stops.push(await agent.atDesk(stop, chatId));
  }
  console.log(`Stop, until the run is stored as stopped: ${spread(stops)}`);
  console.log(`A stopped worker's start, until it answers: ${spread(starts)}`);
  console.log(`A new worker's first message to its request, loading the AI SDK: ${spread(firstRequests)}`);
} finally {
  site.close();
  await agent.close();
}
