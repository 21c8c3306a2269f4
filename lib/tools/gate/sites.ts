import { addressOf, type Place } from '../../policy/address.ts';
import { blocked, unattended } from '../../policy/refusal.ts';
import { askToBegin, askToEnter, askToSend, hasAccess, hasConsent } from '../../policy/rules.ts';
import type { Token } from '../../policy/sign-in.ts';
import type { Access, Party } from '../../store/tables/safety.ts';
import type { Asker } from './asker.ts';
import { isSignedIn, noteAnonymousCookies } from './privacy.ts';

/** A page that is open: `key` tells it from others, and `stored` reads its storage. */
export interface View {
  key: string;
  stored?: () => Promise<Token[]>;
}

const PREVIEW_LENGTH = 300;

/** Which sites a call may read, act on and send to. */
export class Sites {
  readonly #asker: Asker;
  /** Public sites that this call is on its way to. */
  readonly #approaching = new Set<string>();
  #isSigningOn = false;

  constructor(asker: Asker) {
    this.#asker = asker;
  }

  /** The hard guard on addresses. A blank page is no place. */
  placeOf(url: string): Place | undefined {
    const address = addressOf(url, this.#asker.preferences.blocked);
    if (address.kind === 'forbidden') throw blocked(address.reason);
    return address.kind === 'blank' ? undefined : address;
  }

  async #isPrivate({ kind, site }: Place, view?: View): Promise<boolean> {
    const { handed, sources } = this.#asker.conversation.standing;
    if (kind !== 'web' || handed.includes(site) || sources.includes(site)) return true;
    return isSignedIn(site, view?.key, view?.stored);
  }

  /** Before a page is loaded. */
  async approach(place: Place): Promise<void> {
    if (this.#asker.caller.ownsProfile || this.#approaching.has(place.site)) return;
    // A way that leads through a private site may be a single sign-on.
    if (await this.#enter(place, 'read')) this.#isSigningOn = true;
    else this.#approaching.add(place.site);
  }

  /** Before an open page is read or acted on. */
  async use(place: Place, need: Access, view: View): Promise<void> {
    if (this.#asker.caller.ownsProfile) return;
    if (this.#approaching.delete(place.site) && !this.#isSigningOn) await noteAnonymousCookies(place.site);
    if (await this.#enter(place, need, view)) await this.#markRead(place);
    this.#asker.conversation.lastPlace = place;
  }

  /** True if it is private. */
  async #enter(place: Place, need: Access, view?: View): Promise<boolean> {
    const asker = this.#asker;
    const { site, kind } = place;
    if (kind === 'preview') return true;
    if (asker.caller.source === 'schedule' && !asker.conversation.standing.acts.includes(site)) {
      throw unattended({ kind: 'consent', parties: [site] });
    }
    if (asker.caller.source === 'external' && !hasConsent(asker.conversation.standing)) {
      await asker.conversation.add('offered', '@files');
    }
    await asker.settle((standing) => askToBegin(standing, site));
    if (!(await this.#isPrivate(place, view))) return false;
    // The user may take this very site off a consent card, which leaves it to be asked about by itself.
    while (await asker.settle((standing, terms) => askToEnter(standing, terms, site, need)));
    return true;
  }

  #markRead({ kind, site }: Place): Promise<void> {
    const { conversation, caller } = this.#asker;
    if (kind !== 'preview') return conversation.add('sources', site);
    // The panel previews attachments, which are marked already, and what its own model wrote.
    return conversation.add('sources', ...(caller.source === 'external' ? ['@files'] : []));
  }

  /** A tab's title and address tell something of its site, though the page is not read. */
  async glimpse(url: string): Promise<void> {
    const address = addressOf(url);
    if (this.#asker.caller.ownsProfile || !('site' in address)) return;
    if (await this.#isPrivate(address, { key: address.site })) await this.#markRead(address);
  }

  /** Whether a frame's content may be shown without asking. */
  async shows(url: string): Promise<boolean> {
    const { caller, conversation, preferences, terms } = this.#asker;
    const address = addressOf(url, preferences.blocked);
    if (address.kind === 'forbidden') return false;
    if (address.kind === 'blank' || address.kind === 'preview' || caller.ownsProfile) return true;
    if (!(await this.#isPrivate(address, { key: address.site }))) return true;
    if (!hasAccess(conversation.standing, terms, address.site, 'read')) return false;
    await this.#markRead(address);
    return true;
  }

  /** Before something of the model's choosing goes there. */
  async send(to: Party, content: string): Promise<void> {
    const asker = this.#asker;
    const { lastPlace } = asker.conversation;
    // The last click may have signed in, with no new page to show for it.
    if (lastPlace && lastPlace.site !== to && (await this.#isPrivate(lastPlace))) await this.#markRead(lastPlace);
    const preview = () => asker.mask(content).slice(0, PREVIEW_LENGTH);
    while (await asker.settle((standing, terms) => askToSend(standing, terms, to, preview)));
  }
}
