import type { Page } from '../../../browser/page.ts';
import { shorten } from '../../../page/text.ts';
import type { Gate } from '../../../policy/gate.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { networkTool } from '../../../protocol/specs/network.ts';
import type { ActionContext } from '../../context.ts';
import type { Handlers } from '../../handler.ts';
import { headerLines, maskFields } from './masking.ts';
import { isText, LONGEST_BODY, Recording, type Exchange } from './recording.ts';

const LISTED_URL = 300;

/** A recording goes with its page, so none outlives the session's hold on the tab. */
const recordings = new WeakMap<Page, Recording>();

async function recordingOf(context: ActionContext): Promise<Recording> {
  const recording = recordings.get(await context.page());
  if (recording) return recording;
  throw new ToolError(
    'expired',
    'Requests are not being recorded in this tab.',
    'Use start, then act on the page or reload it.',
  );
}

/** The user may have taken the tab to other sites meanwhile, and frames have sites of their own. */
async function shown<T>(items: T[], urlOf: (item: T) => string, gate: Gate): Promise<T[]> {
  const originOf = (item: T) => (/^https?:/.test(urlOf(item)) && URL.parse(urlOf(item))?.origin) || '';
  const origins = [...new Set(items.map(originOf))];
  const allowed = await Promise.all(origins.map(async (origin) => !origin || gate.showsFrame(origin)));
  return items.filter((item) => allowed[origins.indexOf(originOf(item))]);
}

const shownExchanges = ({ exchanges }: Recording, gate: Gate) =>
  shown(exchanges, ({ documentUrl }) => documentUrl, gate);

/** Masked first, or a filter could spell out a secret, and a cut could leave half of one. */
async function matching(lines: string[], filter: string | undefined, gate: Gate): Promise<string[]> {
  const words = (filter ?? '').toLowerCase().split(/\s+/);
  const masked = await Promise.all(lines.map((line) => gate.mask(maskFields(line))));
  return masked.filter((line) => words.every((word) => line.toLowerCase().includes(word)));
}

const statusOf = ({ response, failure }: Exchange) => response?.status ?? (failure ? `failed(${failure})` : 'pending');

const bodyText = (body: string) =>
  body.length > LONGEST_BODY
    ? `${maskFields(body).toWellFormed()}\n(cut at ${LONGEST_BODY} characters)`
    : maskFields(body);

async function responseLines(recording: Recording, exchange: Exchange, gate: Gate): Promise<string[]> {
  const { request, response } = exchange;
  if (!response) return [];
  // A page can send for what it may not read itself, with the user's cookies.
  if (!(await gate.showsFrame(request.url)))
    return ['', 'Response', '(withheld: it is from a private site that is not granted)'];
  const body = await recording.bodyOf(exchange);
  const missing = isText(response.mimeType)
    ? '(the body is not available)'
    : `(a body of type ${response.mimeType || 'unknown'})`;
  return ['', 'Response', ...headerLines(response.headers), '', body === undefined ? missing : bodyText(body)];
}

export const networkHandlers: Handlers<typeof networkTool.actions> = {
  async start(_, context) {
    const page = await context.page();
    await recordings.get(page)?.stop();
    const recording = new Recording(page);
    recordings.set(page, recording);
    await recording.start();
    return { data: { recording: true } };
  },

  async stop(_, context) {
    const recording = await recordingOf(context);
    await recording.stop();
    return { data: { recording: false, count: recording.exchanges.length } };
  },

  async list({ filter }, context) {
    const recording = await recordingOf(context);
    const exchanges = await shownExchanges(recording, context.gate);
    const all = exchanges.map(
      (one) => `${one.id} ${one.request.method} ${statusOf(one)} ${one.type.toLowerCase()} ${one.request.url}`,
    );
    const lines = (await matching(all, filter, context.gate)).map((line) => shorten(line, LISTED_URL));
    const [dropped, withheld] = [
      recording.count - recording.exchanges.length,
      recording.exchanges.length - exchanges.length,
    ];
    return {
      data: {
        count: lines.length,
        recording: recording.isOn,
        dropped: dropped || undefined,
        withheld: withheld || undefined,
      },
      text: lines.join('\n'),
    };
  },

  async detail({ request_id }, context) {
    const recording = await recordingOf(context);
    const exchange = (await shownExchanges(recording, context.gate)).find(({ id }) => id === request_id);
    if (!exchange)
      throw new ToolError('not_found', `No request ${shorten(request_id, 40)} is in the recording.`, 'See list.');
    const { method, url, headers, postData, hasPostData } = exchange.request;
    const sent =
      postData === undefined
        ? hasPostData
          ? ['', '(a body that is too large, or a file)']
          : []
        : ['', bodyText(postData)];
    const lines = [
      'Request',
      ...headerLines(headers),
      ...sent,
      ...(await responseLines(recording, exchange, context.gate)),
    ];
    return {
      data: { method, url: maskFields(url), status: statusOf(exchange), ms: exchange.ms },
      text: lines.join('\n'),
    };
  },

  async console({ filter }, context) {
    const { console: log } = await context.page();
    const messages = await shown(await log.read(), ({ origin }) => origin, context.gate);
    const lines = await matching(
      messages.map(({ level, text }) => `${level}: ${text}`),
      filter,
      context.gate,
    );
    return { data: { count: lines.length, dropped: log.dropped || undefined }, text: lines.join('\n') };
  },
};
