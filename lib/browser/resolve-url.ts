import { parse } from 'tldts';

const SEARCH_URL = 'https://duckduckgo.com/?q=';

/** What the address bar would make of the text: a URL as it is, a bare host directly, anything else as a search. */
export function resolveUrl(text: string): string {
  const typed = text.trim();
  const isHostAndPort = /^[\w.-]+:\d+(?:[/?#]|$)/.test(typed);
  const whole = !isHostAndPort && /^[a-z][\w+.-]*:\S/i.test(typed) && !/^site:/i.test(typed) ? URL.parse(typed) : null;
  if (whole) return whole.href;

  const bare = /^[^\s@/?#]+(?:[/?#].*)?$/.test(typed) ? URL.parse(`http://${typed}`) : null;
  if (bare) {
    const { isIp, isIcann, domain } = parse(bare.hostname);
    // `URL` reads any number as an address.
    const isAddress = isIp && /^(?:\d+\.){3}\d+|^\[/.test(typed);
    if (isIcann && domain) return bare.port ? bare.href : bare.href.replace(/^http/, 'https');
    if (isAddress || isHostAndPort || /(?:^|\.)localhost$|\.(?:test|local|internal|lan)$/.test(bare.hostname))
      return bare.href;
  }
  return SEARCH_URL + encodeURIComponent(typed.toWellFormed());
}
