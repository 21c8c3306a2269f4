import { startSite } from './site.ts';

let callCount = 0;

/** A reply that calls a tool. */
export const call = (name, input) => ({ calls: [{ name, input }] });
/** A reply that calls `browser_page`. */
export const act = (action, input = {}) => call('browser_page', { action, ...input });

const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n');

/** A Chat Completions request, as a script reads it. */
function describe(body, headers) {
  const { messages } = body;
  const results = messages.filter(({ role }) => role === 'tool').map(textOf);
  const text = messages.map(textOf).join('\n');
  // Tabwright makes obvious calls in the model's name, such as reading a tab that was handed over.
  const isReply = ({ role, tool_calls }) => role === 'assistant' && !tool_calls?.[0].id.startsWith('auto');
  const sinceReply = messages.slice(messages.findLastIndex(isReply) + 1);
  return {
    body,
    headers,
    /** Every message's text. */
    text,
    /** What has come since the model last spoke: tool results and user messages. */
    last: sinceReply.map(textOf).join('\n'),
    results,
    /** The JSON line of the latest tool result. */
    get data() {
      return JSON.parse(results.at(-1).split('\n')[0]);
    },
    /** How often the model has spoken in this chat. A repeated request has the same number. */
    turn: messages.filter(isReply).length,
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    images: messages
      .flatMap(({ content }) => (Array.isArray(content) ? content : []))
      .filter((part) => part.type === 'image_url')
      .map((part) => Buffer.from(part.image_url.url.split(',')[1], 'base64')),
    /** The latest ref shown for a control, such as `ref('button', 'Save')`. */
    ref(role, name) {
      const label = `${role} ${JSON.stringify(name)} [`;
      const at = text.lastIndexOf(label);
      if (at < 0) throw new Error(`The model was never shown ${label}…]. It last saw:\n${this.last}`);
      return text.slice(at + label.length, text.indexOf(']', at + label.length));
    },
  };
}

async function answer(reply, stream, response) {
  const { text = '', calls = [], usage } = reply;
  const tool_calls = calls.map(({ name, input }, index) => ({
    index,
    id: `call_${++callCount}`,
    type: 'function',
    function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
  }));
  const finish_reason = calls.length ? 'tool_calls' : 'stop';
  const completion = (choice, rest = {}) =>
    JSON.stringify({ id: 'scripted', created: 0, model: 'scripted', choices: [{ index: 0, ...choice }], ...rest });
  response.setHeader('content-type', stream ? 'text/event-stream' : 'application/json');
  if (!stream) {
    return completion({ message: { role: 'assistant', content: text, tool_calls }, finish_reason }, { usage });
  }
  const send = (...parts) => response.write(`data: ${completion(...parts)}\n\n`);
  for await (const content of typeof text === 'string' ? [text] : text) send({ delta: { role: 'assistant', content } });
  if (calls.length) send({ delta: { tool_calls } });
  send({ delta: {}, finish_reason }, { usage });
  return 'data: [DONE]\n\n';
}

/**
 * An OpenAI-compatible provider on loopback. `provider.script` may be replaced at any time, and is either
 * `(request, response) => reply`, or a list of replies and such functions, one for each `request.turn`.
 *
 * A reply is a string; `act(…)` or `call(…)`; `{ text, calls, usage }`, where `text` may be an async iterable of pieces;
 * `{ status, error, headers }` for a failure; or undefined if the script answers through `response` itself.
 * A script that throws makes the model say "Script failed: …", and its error is kept in `provider.errors`.
 * Save `provider.choice` as the `chatModel` setting.
 */
export async function startProvider(script = []) {
  async function complete({ body, headers }, response) {
    const request = describe(JSON.parse(body), headers);
    provider.requests.push(request);
    let reply;
    try {
      const step = Array.isArray(provider.script) ? (provider.script[request.turn] ?? 'Done.') : provider.script;
      reply = typeof step === 'function' ? await step(request, response) : step;
    } catch (error) {
      provider.errors.push(error);
      reply = `Script failed: ${error.message}`;
    }
    if (reply === undefined) return;
    if (!reply.status)
      return answer(typeof reply === 'string' ? { text: reply } : reply, request.body.stream, response);
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    return JSON.stringify({ error: { message: reply.error ?? 'Failed.' } });
  }

  const site = await startSite({
    '/v1/models': JSON.stringify({ data: [{ id: 'scripted' }] }),
    '/v1/chat/completions': complete,
  });
  const url = site.url('/v1', '127.0.0.1');
  const provider = {
    script,
    url,
    choice: { preset: 'custom', baseUrl: url, model: 'scripted', seesImages: true },
    requests: [],
    errors: [],
    close: site.close,
  };
  return provider;
}

/** Stops an `MCPMock`, which by itself waits a minute or more for a spare connection that Chrome has opened. */
export function stopMock(mock) {
  const { server } = mock;
  return Promise.all([mock.stop(), server.closeAllConnections()]);
}
