import { isHomePage, siteAt } from '../../policy/address.ts';
import type { ElementFacts, Intent } from '../../policy/gate.ts';
import { maskDeep } from '../../policy/mask.ts';
import { embedsIn, sitesInside } from '../../policy/mentions.ts';
import { activates, onlyMoves, submits } from '../../policy/risk.ts';
import { askToSend } from '../../policy/rules.ts';
import type { Party, Risk } from '../../store/tables/safety.ts';
import type { Asker } from './asker.ts';
import { doubtAnonymity } from './privacy.ts';
import { isDoctored, noteTyped } from './provenance.ts';
import type { Sites } from './sites.ts';

const LONGEST_WHAT = 300;
const PASTES = /(?:Control|Meta)\+(?:\w+\+)*v$|Shift\+Insert$/i;

/** A link that only leads somewhere may be followed by one who may only read. */
export const followsLink = (element: ElementFacts, intent: Intent): boolean =>
  /^https?:/.test(element.href ?? '') && activates(element, intent) && !element.submits;

function contentOf(intent: Intent): string | undefined {
  if (intent.kind === 'write') return intent.text;
  if (intent.kind === 'upload') return intent.fileNames.join(', ');
  return intent.kind === 'key' && !onlyMoves(intent.key) ? intent.key : undefined;
}

/** Where a link leads is checked before the click, because one that opens a new tab cannot be stopped after it. */
async function checkLink({ conversation }: Asker, sites: Sites, href: string, from: Party): Promise<void> {
  const place = sites.placeOf(href);
  if (place && place.site !== from) await sites.approach(place);
  if (place && place.site !== from && isDoctored(conversation, href)) await sites.send(place.site, href);
  for (const site of sitesInside(href)) {
    if (site !== from && conversation.standing.mentioned.includes(site)) await sites.send(site, href);
  }
}

async function checkText({ conversation }: Asker, sites: Sites, text: string): Promise<void> {
  for (const url of embedsIn(text)) {
    const site = siteAt(url);
    if (site && !isHomePage(url) && !conversation.given.has(url)) await sites.send(site, url);
  }
  noteTyped(conversation, text);
}

/** The clipboard holds whatever the user last copied. It counts as read only once it may be pasted. */
async function checkPaste(asker: Asker, site: Party): Promise<void> {
  await asker.settle((standing, terms) => askToSend({ ...standing, sources: ['@clipboard'] }, terms, site, () => ''));
  await asker.conversation.add('sources', '@clipboard');
}

/** Checks each place that this input would take something to. `site` is that of the element's frame. */
export async function checkDestinations(
  asker: Asker,
  sites: Sites,
  site: Party,
  element: ElementFacts,
  intent: Intent,
): Promise<void> {
  const { conversation, caller } = asker;
  const { href = '', form } = element;
  if (activates(element, intent) && href && !/^(?:javascript|blob|data|about):/.test(href)) {
    await checkLink(asker, sites, href, site);
  }
  if (intent.kind === 'upload' && caller.source === 'external') await conversation.add('sources', '@files');
  const content = followsLink(element, intent) ? undefined : contentOf(intent);
  if (content !== undefined) await sites.send(site, element.secretField ? '' : content);
  if (intent.kind === 'write') await checkText(asker, sites, intent.text);
  if (intent.kind === 'key' && PASTES.test(intent.key)) await checkPaste(asker, site);
  if (element.secretField || (form?.method.toLowerCase() === 'post' && submits(element, intent))) doubtAnonymity(site);
  if (!form || !submits(element, intent)) return;
  const place = /^https?:|^mailto:/.test(form.action) ? sites.placeOf(form.action) : undefined;
  if (place && place.site !== site) await sites.use(place, 'act', { key: place.site });
  await sites.send(siteAt(form.action) ?? site, form.action);
}

/** Paying is asked each time, and destroying until the user allows it for the conversation. */
export async function confirmRisk(
  asker: Asker,
  site: Party,
  risk: Risk,
  words: string,
  isConfirmation: boolean,
): Promise<void> {
  const { conversation } = asker;
  const { justAllowed } = conversation;
  conversation.justAllowed = undefined;
  if (isConfirmation && justAllowed?.risk === risk && justAllowed.site === site) return;
  const what = asker.mask(words).slice(0, LONGEST_WHAT);
  const asked = await asker.settle(({ destroys }, { mode }) =>
    mode === 'once' || (risk === 'destroy' && destroys.includes(site)) ? undefined : { kind: risk, site, what },
  );
  if (asked && !isConfirmation) conversation.justAllowed = { risk, site };
}

/** "Ask for every action": once a call, unless the user has just been asked about this very one. */
export async function confirmAction(asker: Asker, site: Party, target?: string): Promise<void> {
  if (asker.terms.mode !== 'every') return;
  if (asker.asked.some(({ kind }) => ['action', 'pay', 'destroy', 'send', 'leave'].includes(kind))) return;
  await asker.settle(() => ({ kind: 'action', site, step: maskDeep(asker.step, asker.mask), target }));
}
