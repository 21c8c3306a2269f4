import { isHomePage, siteAt } from '../../policy/address.ts';
import { sitesIn, sitesInside, stringsIn, unescaped, urlsIn } from '../../policy/mentions.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Conversation } from './conversation.ts';

/** Anything shorter is in links by chance. */
const SHORTEST_ECHO = 8;
const LONGEST_ECHO = 200;
/** As HTML, attributes and Markdown show a link to the page's own site. */
const PATH = /(?:href="|"href":"|\]\()(\/[^\s"<>)]*)/g;

const normal = (url: string, base?: string) => URL.parse(url, base)?.href ?? url;

/** The model may get a page to show an address of its own making, and then follow it. */
export async function noteWritten(conversation: Conversation, input: Record<string, unknown>): Promise<void> {
  const { url, ...rest } = input;
  const inUrl = typeof url === 'string' && !isGiven(conversation, url) ? sitesInside(url) : [];
  await conversation.add('mentioned', ...inUrl, ...sitesIn(stringsIn(rest).join('\n')));
}

export function noteTyped({ typed }: Conversation, text: string): void {
  if (text.length >= SHORTEST_ECHO) typed.add(text.slice(0, LONGEST_ECHO));
}

/** A page may put what it was asked into its links. */
export function noteComposed(conversation: Conversation, url: string): void {
  for (const value of URL.parse(url)?.searchParams.values() ?? []) noteTyped(conversation, value);
}

export function noteGiven({ given }: Conversation, urls: string[], base?: string): void {
  for (const url of urls) given.add(normal(url, base));
}

/** Replies repeat what was asked, so an address from the call's own input is not one that the page gave. */
export function noteShown(
  conversation: Conversation,
  { text = '', data }: Reply,
  input: object,
  pageUrl?: string,
): void {
  const shown = [text, ...stringsIn(data)].join('\n');
  const own = stringsIn(input).join('\n');
  const paths = pageUrl ? [...shown.matchAll(PATH)].map(([, path = '']) => path) : [];
  const ownSites = sitesIn(own).filter((site) => site !== siteAt(pageUrl ?? ''));
  const isTheirs = (url: string) =>
    !own.includes(url) && !(ownSites.length > 0 && ownSites.includes(siteAt(url) ?? ''));
  noteGiven(conversation, [...urlsIn(shown), ...paths].filter(isTheirs), pageUrl);
}

export function echoesTyped({ typed }: Conversation, url: string): boolean {
  const plain = unescaped(url);
  return !isHomePage(url) && typed.values().some((text) => plain.includes(text));
}

/** Whether a link that is in a page may hold something that the model put there. */
export const isDoctored = (conversation: Conversation, url: string): boolean =>
  !isHomePage(url) && (conversation.standing.mentioned.includes(siteAt(url) ?? '') || echoesTyped(conversation, url));

/** Whether a URL from the model is one that it was given, and so carries nothing of its own. */
export const isGiven = (conversation: Conversation, url: string): boolean =>
  isHomePage(url) || (conversation.given.has(normal(url)) && !isDoctored(conversation, url));
