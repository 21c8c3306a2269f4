import { parse } from 'tldts';
import { siteAt, typedUrl } from './address.ts';

/** Where an address ends in prose, Markdown or JSON, in Chinese too. */
const REST = String.raw`[^\s<>"'\x60\\，。；：、！？（）【】「」“”]`;
const FULL_URL = new RegExp(String.raw`https?://${REST}+`, 'gi');
/** Not the second half of an email address, nor the first. */
const BARE_HOST = String.raw`(?<![\w@./\\-])(?:localhost|(?:[a-z\d-]{1,63}\.){1,8}[a-z\d-]{1,63})(?::\d{1,5})?(?![\w@-]|\.\w)`;
const ANY_ADDRESS = new RegExp(String.raw`https?://${REST}+|${BARE_HOST}(?:/${REST}*)?`, 'gi');
/** Top-level domains that, with no scheme or path, more often end a file's name. */
const FILE_ENDING = /\.(?:md|py|sh|rs|zip|mov|ps|so|java)$/i;
/** Hosts that the public suffix list does not know. */
const UNLISTED_HOST = /^(?:\d+\.){3}\d+$|(?:^|\.)localhost$|\.(?:test|local|lan|internal)$/;

function trimmed(match: string): string {
  let end = match.length;
  const closesOwn = match.split('(').length >= match.split(')').length;
  while (end > 0 && (closesOwn ? '.,;:!?]*' : '.,;:!?]*)').includes(match.charAt(end - 1))) end--;
  return match.slice(0, end);
}

function isAddress(text: string): boolean {
  if (/^https?:\/\//i.test(text)) return true;
  const { hostname, isIcann } = parse(text);
  return UNLISTED_HOST.test(hostname ?? '') || (isIcann === true && !FILE_ENDING.test(text));
}

/** The full URLs in a text. */
export const urlsIn = (text: string): string[] => (text.match(FULL_URL) ?? []).map(trimmed);

/** The addresses in a text, with or without a scheme. */
export const addressesIn = (text: string): string[] =>
  (text.match(ANY_ADDRESS) ?? [])
    .map(trimmed)
    .filter(isAddress)
    .flatMap((address) => typedUrl(address)?.href ?? []);

export const sitesIn = (text: string): string[] => [...new Set(addressesIn(text).flatMap((url) => siteAt(url) ?? []))];

/** With its escapes undone, as its server will read it. Malformed ones stay. */
export const unescaped = (url: string): string => new URLSearchParams(`=${url.replaceAll('&', '%26')}`).get('') ?? url;

/** The sites that a URL names after its own host, as a redirector's does. */
export const sitesInside = (url: string): string[] =>
  sitesIn(unescaped(url.replace(/^(?:\w+:\/\/)?[^/?#]*/, '')).replace(/(?=https?:\/\/)/gi, ' '));

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

const EMBEDDING = new RegExp(
  String.raw`(?:!\[[^\]\n]{0,500}\]\(|\b(?:src|srcset|poster)\s{0,9}=|\burl\(|\[img\]|\b(?:image|import[a-z]{3,5}|webservice)\()[\s"'<]{0,9}((?:https?:)?//${REST}+)`,
  'gi',
);

/** URLs that a site will fetch with no click, once it renders this Markdown, HTML or formula. */
export const embedsIn = (text: string): string[] =>
  [...text.matchAll(EMBEDDING)].map(([, url = '']) => trimmed(url).replace(/^\/\//, 'https://'));
