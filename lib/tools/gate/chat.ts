import { siteAt, typedUrl } from '../../policy/address.ts';
import { maskRow, PLACEHOLDER, type Mask } from '../../policy/mask.ts';
import { addressesIn, sitesIn, stringsIn } from '../../policy/mentions.ts';
import { blocked } from '../../policy/refusal.ts';
import { riskInName } from '../../policy/risk.ts';
import type { Caller } from '../../protocol/caller.ts';
import { failure, type Reply } from '../../protocol/reply.ts';
import { inChat } from '../../store/chats.ts';
import { db } from '../../store/db.ts';
import type { UserMessage } from '../../store/tables/chats.ts';
import { scrubActivity } from './activity.ts';
import { Asker } from './asker.ts';
import { conversationOf } from './conversation.ts';
import { confirmAction, confirmRisk } from './input.ts';
import { preferences } from './preferences.ts';
import { noteGiven, noteShown, noteWritten } from './provenance.ts';
import { Sites } from './sites.ts';

export { forgetConversation } from './conversation.ts';

/** A message that names more is pasted text, and a card that long would not be read. */
const MOST_NAMED_SITES = 12;
/** An email address, or a run of digits or a token such as identifies a person or a record. */
const PERSONAL = /[\w.+-]@[\w-]+\.\w|\d[\d -]{7,}\d|(?<![\w-])(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Z])[\w-]{16,}/;

/** Call it before the model sees the message. Only the user's own words name sites: a selection or link is a page's. */
export async function noteUserMessage(conversationId: string, message: UserMessage): Promise<void> {
  const { text, tab, mentions = [], selection, link, files = [] } = message;
  const conversation = await conversationOf(conversationId);
  const tabs = [tab ?? [], mentions].flat();
  const handed = tabs.flatMap(({ url }) => siteAt(url) ?? []);
  const tabSite = tab && siteAt(tab.url);
  const shown = [...files.map(({ name }) => `@file/${name}`), ...(selection ? [tabSite ?? '@selection'] : [])];
  const offered = [...handed, ...sitesIn(text).slice(0, MOST_NAMED_SITES), ...shown];
  conversation.declines.clear();
  noteGiven(conversation, [...addressesIn(text), ...tabs.map(({ url }) => url), ...(link ? [link] : [])]);
  await conversation.add('handed', ...handed);
  await conversation.add('sources', ...shown);
  await conversation.add('offered', ...offered.filter((party) => !conversation.standing.card.includes(party)));
}

/** An added MCP server is a destination like a site, and what it answers is private. */
export async function runAddedTool(
  { server, tool, input }: { server: { name: string }; tool: string; input: Record<string, unknown> },
  caller: Caller,
  send: () => Promise<Reply>,
): Promise<Reply> {
  const party = `@tool/${server.name}`;
  const step = { tool: `${server.name}__${tool}`, action: '', input };
  const asker = new Asker(caller, step);
  await asker.refresh();
  const { conversation } = asker;
  try {
    if (Object.keys(input).length > 0) await new Sites(asker).send(party, stringsIn(input).join(' · '));
    const words = tool.replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, ' ');
    const risk = riskInName(words);
    if (risk) await confirmRisk(asker, party, risk, `${words} ${JSON.stringify(input)}`, false);
    await confirmAction(asker, party);
    await noteWritten(conversation, { input });
    await conversation.add('sources', party);
    const reply = asker.finish(await send(), party);
    noteShown(conversation, reply, input);
    return reply;
  } catch (error) {
    return asker.finish(failure(error), party);
  }
}

const maskOf = async (conversationId: string): Promise<Mask> =>
  (await conversationOf(conversationId)).maskWith((await preferences()).secrets);

/** For anything that is stored or exported. It awaits more than the database, so call it outside a transaction. */
export const maskSecrets = async <T>(conversationId: string, value: T): Promise<T> =>
  maskRow(value, await maskOf(conversationId));

/** A password in a message is known for one only once it is in a field. Call this when a run has ended. */
export async function scrubChat(chatId: string): Promise<void> {
  const [conversation, mask] = await Promise.all([conversationOf(chatId), maskOf(chatId)]);
  if (!conversation.hasSecrets) return;
  const scrub = (row: object) => void Object.assign(row, maskRow(row, mask));
  await db.transaction('rw', [db.chats, db.entries, db.stepResults, db.turns], () =>
    Promise.all([
      db.chats.where({ id: chatId }).modify(scrub),
      inChat(db.entries, chatId).modify(scrub),
      inChat(db.stepResults, chatId).modify(scrub),
      inChat(db.turns, chatId).modify(scrub),
    ]),
  );
  await scrubActivity(chatId, (await db.chats.get(chatId))?.createdAt ?? 0, mask);
}

/** A note is shown to every later conversation on its site, which must learn nothing private from it. */
export async function checkSiteNote(conversationId: string, host: string, text: string): Promise<void> {
  const [{ standing }, mask] = await Promise.all([conversationOf(conversationId), maskOf(conversationId)]);
  const site = siteAt(typedUrl(host)?.href ?? '');
  const refuse = (reason: string) => blocked(`The note was not proposed: ${reason}`, 'Give your answer without one.');
  if (mask(text) !== text || text.search(PLACEHOLDER) >= 0) throw refuse('it holds a secret');
  if (PERSONAL.test(text)) throw refuse('it seems to hold personal data');
  if (sitesIn(text).some((other) => other !== site)) throw refuse('it names another site');
  if (standing.sources.some((source) => source !== site))
    throw refuse('this chat has read private content from elsewhere');
}
