import { looksLikeLogin, looksLikeStoredLogin, type Token } from '../../policy/sign-in.ts';
import { RecentSet } from './recent-set.ts';

const FRESH_MS = 5000;
const MOST_VERDICTS = 200;

const verdicts = new Map<string, { at: number; signedIn: boolean }>();
/** Many sites give every visitor a session. One that came with our own first visit is no sign-in. */
const anonymous = new RecentSet(2000);
const keyOf = (site: string, { name, value }: Token) => `${site} ${name}=${value}`;

/** `stored` reads the storage of a page of the site, if one is open. */
async function loginsAt(site: string, stored?: () => Promise<Token[]>): Promise<Token[]> {
  const [cookies, entries = []] = await Promise.all([chrome.cookies.getAll({ domain: site }), stored?.()]);
  const logins = cookies.filter((cookie) => looksLikeLogin(cookie) && !anonymous.has(keyOf(site, cookie)));
  return [...logins, ...entries.filter(looksLikeStoredLogin)];
}

/** Asked on every call, so the answer for one `view` of the site is kept for a moment. */
export async function isSignedIn(site: string, view?: string, stored?: () => Promise<Token[]>): Promise<boolean> {
  const known = view === undefined ? undefined : verdicts.get(view);
  if (known && Date.now() - known.at < FRESH_MS) return known.signedIn;
  const signedIn = (await loginsAt(site, stored)).length > 0;
  if (verdicts.size >= MOST_VERDICTS) verdicts.clear();
  if (view !== undefined) verdicts.set(view, { at: Date.now(), signedIn });
  return signedIn;
}

/** Call it on arriving at a site that held no login-like cookie a moment ago. */
export async function noteAnonymousCookies(site: string): Promise<void> {
  for (const cookie of await loginsAt(site)) anonymous.add(keyOf(site, cookie));
}

/** A password was entered or a form posted there, and some sites keep the visitor's session id when they sign in. */
export function doubtAnonymity(site: string): void {
  for (const key of anonymous) if (key.startsWith(`${site} `)) anonymous.delete(key);
  verdicts.clear();
}
