import { getDomain } from 'tldts';
import { isPreviewUrl } from '../protocol/preview.ts';

type Address =
  | { kind: 'blank' }
  | { kind: 'forbidden'; reason: string }
  /** `local` is loopback or a private network. */
  | { kind: 'web' | 'local' | 'preview'; site: string };

export type Place = Extract<Address, { site: string }>;

type Reach = 'web' | 'local' | 'link-local';

const METADATA_HOSTS = new Set(['metadata', 'metadata.google.internal', '100.100.100.200', '[fd00:ec2::254]']);
const LOCAL_NAME = /^[^.]+$|\.(?:localhost|local|localdomain|lan|home|corp|internal|intranet|home\.arpa)$/;
/** Mapped, compatible and NAT64 forms, as `URL` writes them. */
const IPV4_IN_IPV6 = /^\[(?:::ffff:|::|64:ff9b::)([\da-f]{1,4}):[\da-f]{1,4}\]$/;

function reachOfIPv4(first: number, second: number): Reach {
  if (first === 169 && second === 254) return 'link-local';
  const isLocal =
    [0, 10, 127].includes(first) ||
    (first === 100 && second >= 64 && second < 128) ||
    (first === 172 && second >= 16 && second < 32) ||
    (first === 192 && second === 168);
  return isLocal ? 'local' : 'web';
}

/** `URL` has already turned octal, hexadecimal and short forms into the usual ones. */
function reachOf(host: string): Reach {
  if (METADATA_HOSTS.has(host)) return 'link-local';
  const dotted = /^(\d+)\.(\d+)\.\d+\.\d+$/.exec(host);
  if (dotted) return reachOfIPv4(Number(dotted[1]), Number(dotted[2]));
  if (!host.startsWith('[')) return LOCAL_NAME.test(host) ? 'local' : 'web';
  const embedded = IPV4_IN_IPV6.exec(host)?.[1];
  if (embedded) return reachOfIPv4(parseInt(embedded, 16) >> 8, parseInt(embedded, 16) & 255);
  if (/^\[fe[89ab][\da-f]:/.test(host)) return 'link-local';
  return /^\[(?:::|f[cd][\da-f]{2}:|fe[c-f][\da-f]:)/.test(host) ? 'local' : 'web';
}

const hostOf = (url: URL) => url.hostname.replace(/\.+$/, '');
const portOf = (url: URL) => url.port || (url.protocol === 'https:' ? '443' : '80');

function isListed(url: URL, entry: string): boolean {
  const [host, withPort] = [`.${hostOf(url)}`, `.${hostOf(url)}:${portOf(url)}`];
  return host.endsWith(`.${entry}`) || withPort.endsWith(`.${entry}`);
}

/** The one URL matcher. A site is a registrable domain; on loopback and private networks, a host and port. */
export function addressOf(text: string, blocked: readonly string[] = []): Address {
  const url = URL.parse(text);
  if (!url) return { kind: 'forbidden', reason: 'That is not a web address' };
  if (url.href === 'about:blank') return { kind: 'blank' };
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    return { kind: 'forbidden', reason: `Only http and https pages can be used, not ${url.protocol.slice(0, 30)}` };
  }
  const host = hostOf(url);
  if (isPreviewUrl(text)) return { kind: 'preview', site: '@preview' };
  const reach = reachOf(host);
  if (reach === 'link-local') return { kind: 'forbidden', reason: `${host} is a link-local or metadata address` };
  const entry = blocked.find((entry) => isListed(url, entry));
  if (entry) return { kind: 'forbidden', reason: `${entry} is on the user's block list` };
  if (reach === 'local') return { kind: 'local', site: `${host}:${portOf(url)}` };
  return { kind: 'web', site: getDomain(host, { allowPrivateDomains: true, validateHostname: false }) ?? host };
}

export function siteAt(url: string): string | undefined {
  const address = addressOf(url);
  return 'site' in address ? address.site : undefined;
}

/** A site's front page has no room for data, as a path, a query or a subdomain has. */
export function isHomePage(text: string): boolean {
  const url = URL.parse(text);
  if (!url || url.href !== `${url.origin}/`) return false;
  const host = hostOf(url).replace(/^www\./, '');
  return (getDomain(host) ?? host) === host;
}

/** An address however it was typed or pasted. Without a scheme, a local one is http and any other https. */
export function typedUrl(text: string): URL | undefined {
  const typed = text.trim().replace(/^\*\./, '');
  const hasScheme = /^[a-z][\w+.-]*:\/\//i.test(typed);
  const scheme = hasScheme ? '' : addressOf(`http://${typed}`).kind === 'local' ? 'http://' : 'https://';
  const url = URL.parse(scheme + typed);
  // Chrome escapes a space in a host rather than refuse it.
  return url && /^https?:$/.test(url.protocol) && !/[%*]/.test(url.host) ? url : undefined;
}

/** The block list's entry for what the user typed. */
export function blockEntry(text: string): string | undefined {
  const url = typedUrl(text);
  return url && hostOf(url).replace(/^www\.(?=.+\.)/, '') + (url.port && `:${url.port}`);
}
