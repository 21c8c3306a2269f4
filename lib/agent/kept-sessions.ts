import { getDomainWithoutSuffix } from 'tldts';
import { ready } from '../browser/sessions/follow.ts';
import { statusFor } from '../browser/sessions/model.ts';
import { sessions } from '../browser/sessions/state.ts';

/**
 * Kept sessions on a site that the message names, which saves the model a turn to list them.
 * The others, and all titles and paths, are none of this chat's business.
 */
export async function keptSessionsFor(chatId: string, text: string): Promise<string[]> {
  await ready();
  const words = new Set(text.toLowerCase().split(/[^a-z\d-]+/));
  const lines: string[] = [];
  for (const session of sessions.values()) {
    if (statusFor(chatId, session) !== 'available' || session.target === undefined) continue;
    const tab = await chrome.tabs.get(session.target).catch(() => undefined);
    const url = URL.parse(tab?.url ?? '');
    if (!url?.host) continue;
    const name = getDomainWithoutSuffix(url.hostname, { allowPrivateDomains: true });
    if (name ? words.has(name) : text.includes(url.host)) lines.push(`Kept session ${session.id} is on ${url.host}.`);
  }
  return lines;
}
