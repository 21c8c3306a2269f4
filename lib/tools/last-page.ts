import type { Call } from '../protocol/parse-call.ts';
import type { Reply } from '../protocol/reply.ts';
import { firstChunk } from '../snapshot/chunks.ts';
import { withoutRepeats, type Shown } from '../snapshot/repeats.ts';

const MOST_TABS = 50;
const lastPages = new Map<string, Shown>();

/** Notes the page that a reply shows, and leaves out what the one before it showed too. A look is never cut. */
export function sayingNothingTwice(reply: Reply, { spec }: Call, conversationId: string): Reply {
  const { text, data } = reply;
  if (!text || typeof data.url !== 'string' || reply.isError || /^[-+~] /.test(text)) return reply;
  const key = `${conversationId} ${reply.details?.tabId}`;
  const last = lastPages.get(key);
  const page = { url: data.url, text: firstChunk(text) };
  lastPages.delete(key);
  lastPages.set(key, page);
  if (lastPages.size > MOST_TABS) lastPages.delete(lastPages.keys().next().value ?? '');
  if (!last || spec.effect === 'read') return reply;
  return { ...reply, text: withoutRepeats(page, last, spec.effect === 'navigate') + text.slice(page.text.length) };
}
