import { isHomePage, siteAt } from '../../policy/address.ts';
import type { ElementFacts, Gate, Intent, Load } from '../../policy/gate.ts';
import { maskDeep } from '../../policy/mask.ts';
import { riskInDialog, riskInName, riskOf } from '../../policy/risk.ts';
import { hasConsent } from '../../policy/rules.ts';
import type { Caller } from '../../protocol/caller.ts';
import { ToolError } from '../../protocol/errors.ts';
import type { Call } from '../../protocol/parse-call.ts';
import { failure, type Reply } from '../../protocol/reply.ts';
import type { Access, Party, TabSummary } from '../../store/tables/safety.ts';
import { admit } from './admission.ts';
import { Asker } from './asker.ts';
import { conversationOf } from './conversation.ts';
import { checkDestinations, confirmAction, confirmRisk, followsLink } from './input.ts';
import { heldPage } from './pages.ts';
import { doubtAnonymity } from './privacy.ts';
import { echoesTyped, isDoctored, isGiven, noteComposed, noteGiven, noteShown, noteTyped } from './provenance.ts';
import { allowScript } from './script.ts';
import { reveal, secretsToTell } from './secrets.ts';
import { Sites, type View } from './sites.ts';
import { hasUsed, takeOver } from './tab-users.ts';
import { isUsersTab, noteTabsShown } from './tabs.ts';
import { confirmLeaving, noteWhoseInput, targetTabOf } from './unsaved.ts';

/** A frame with no address of its own, which takes its parent's origin. */
const INHERITS = /^about:(?:blank|srcdoc)/;
/** Sandboxed, or made of data: nothing says whose it is. */
const OPAQUE = /^(?:null$|data:|$)/;

const withoutBlob = (url: string) => url.replace(/^blob:(?=https?:)/, '');
const withoutHash = (url = '') => url.split('#')[0];

export class CallGate implements Gate {
  readonly #call: Call;
  readonly #parent: CallGate | undefined;
  readonly #asker: Asker;
  readonly #sites: Sites;
  #tab: { tabId: number; url: string } | undefined;
  /** For the log. */
  #site: Party | undefined;
  /** The URL that the call loads, and whether the model made it up. A redirect takes what it holds along. */
  #visit: { url: string; isComposed: boolean } | undefined;
  #hasAllowedScript = false;
  /** Why a document was not loaded, which is then the call's outcome. */
  #refusal: unknown;
  /** Checks that go on beside the handler, and that the reply waits for. */
  #pending: Promise<unknown> | undefined;

  constructor(call: Call, caller: Caller, parent?: CallGate) {
    this.#call = call;
    this.#parent = parent;
    this.#asker = new Asker(caller, { tool: call.tool, action: call.action, input: call.input });
    this.#asker.run = parent && parent.#asker.run;
    this.#sites = new Sites(this.#asker);
  }

  async admit(): Promise<void> {
    const [asker, call] = [this.#asker, this.#call];
    await asker.refresh();
    await admit(asker, this.#sites, call);
    if (call.action === 'batch') await this.beforeSteps({ steps: call.input.steps as Record<string, unknown>[] });
    if (call.action !== 'navigate' || !call.input.go || asker.caller.ownsProfile) return;
    await confirmLeaving(asker, await targetTabOf(asker, call));
    await confirmAction(asker, asker.conversation.lastPlace?.site ?? '@tabs');
  }

  async beforeSteps({ title, steps, rows }: Parameters<Gate['beforeSteps']>[0]): Promise<void> {
    const asker = this.#asker;
    await asker.refresh();
    if (asker.caller.ownsProfile || (this.#parent && this.#parent.#asker.run)) return;
    const listed = steps.map(({ tool = 'browser_page', action, ...input }) => ({
      tool: String(tool),
      action: String(action),
      input,
    }));
    asker.run = { summary: maskDeep({ name: title, steps: listed, rows }, asker.mask), allowed: new Set() };
  }

  async beforeVisit(url: string): Promise<void> {
    if (this.#visit?.url === url) return;
    const asker = this.#asker;
    await asker.refresh();
    this.#site = siteAt(url);
    const place = this.#sites.placeOf(url);
    if (asker.caller.ownsProfile) return;
    const isComposed = place !== undefined && !isGiven(asker.conversation, url);
    if (place) await this.#sites.approach(place);
    if (isComposed) await this.#sites.send(place.site, url);
    if (isComposed) noteComposed(asker.conversation, url);
    if (this.#call.action === 'navigate') await confirmLeaving(asker, await targetTabOf(asker, this.#call));
    if (place) await confirmAction(asker, place.site);
    this.#visit = { url, isComposed };
  }

  beforeLoad(load: Load): Promise<void> {
    const checked = this.#checkLoad(load);
    // A frame that the page may not load is its own loss, and no failure of the call.
    const noted = checked.catch((error: unknown) => {
      if (load.isMain || ToolError.from(error).code === 'declined') this.#refusal ??= error;
    });
    this.#pending = Promise.all([this.#pending, noted]);
    return checked;
  }

  async #checkLoad({ url, method, referrer, from, isMain }: Load): Promise<void> {
    await this.#asker.refresh();
    const { conversation, caller } = this.#asker;
    const place = this.#sites.placeOf(url);
    if (!place || place.kind === 'preview' || caller.ownsProfile || url === this.#visit?.url) return;
    if (place.site === siteAt(this.#visit?.url ?? from)) return;
    if (isMain) await this.#sites.approach(place);
    const carries = isMain
      ? method !== 'GET' ||
        (this.#visit?.isComposed && !isHomePage(url)) ||
        isDoctored(conversation, url) ||
        echoesTyped(conversation, referrer)
      : conversation.standing.mentioned.includes(place.site) && !isGiven(conversation, url);
    if (carries) await this.#sites.send(place.site, url);
  }

  #viewOf(tabId: number, url: string): View {
    const page = heldPage(tabId);
    const isShown = page?.main.url === url && !page.dialogs.open;
    const stored = isShown ? () => page.main.call('storedEntries') : undefined;
    return { key: `${tabId} ${isShown && page.navigation.documents} ${url}`, stored };
  }

  async beforeUse({ tabId, url: given }: { tabId: number; url: string }): Promise<void> {
    const asker = this.#asker;
    await asker.refresh();
    const { conversation, caller } = asker;
    const url = withoutBlob(given);
    this.#site = siteAt(url) ?? this.#site;
    const place = this.#sites.placeOf(url);
    const isFirstUse = !(await hasUsed(conversation, tabId));
    if (place && isFirstUse && !this.#visit && !caller.ownsProfile && isUsersTab(tabId)) {
      conversation.usersPages.set(tabId, { url: given });
      await conversation.add('handed', place.site);
      // One who found the tab in the tab list has the list on the card too, and so is not asked twice.
      const { standing } = conversation;
      if (!hasConsent(standing) && standing.sources.includes('@tabs')) await conversation.add('offered', '@tabs');
    }
    if (place) await this.#sites.use(place, 'read', this.#viewOf(tabId, url));
    if (isFirstUse) await takeOver(conversation, tabId);
    this.#tab = { tabId, url };
    if (this.#call.spec.effect !== 'script' || this.#hasAllowedScript) return;
    await allowScript(asker, this.#sites, url, String(this.#call.input.script));
    this.#refuseIfMoved();
    this.#hasAllowedScript = true;
  }

  /** The user takes a while to answer, and their yes was for the site that they were told of. */
  #refuseIfMoved(now = heldPage(this.#tab?.tabId)?.main.url): void {
    if (!this.#tab || now === undefined || siteAt(withoutBlob(now)) === siteAt(this.#tab.url)) return;
    throw new ToolError('page_changed', 'The tab went to another site during the call.', 'Take a snapshot.');
  }

  async showsFrame(url: string): Promise<boolean> {
    await this.#asker.refresh();
    return INHERITS.test(url) || OPAQUE.test(url) || this.#sites.shows(withoutBlob(url));
  }

  async beforeFrame(url: string): Promise<void> {
    await this.#useFrame(url, 'read');
  }

  /** Resolves to whose frame it is. */
  async #useFrame(frameUrl: string, need: Access): Promise<Party> {
    await this.#asker.refresh();
    const tab = this.#tab;
    const url = INHERITS.test(frameUrl) || OPAQUE.test(frameUrl) ? (tab?.url ?? 'about:blank') : withoutBlob(frameUrl);
    const place = this.#sites.placeOf(url);
    this.#site ??= place?.site;
    if (place) await this.#sites.use(place, need, url === tab?.url ? this.#viewOf(tab.tabId, url) : { key: url });
    return place && !OPAQUE.test(frameUrl) ? place.site : '@frame';
  }

  async beforeInput(element: ElementFacts, intent: Intent): Promise<void> {
    const asker = this.#asker;
    const picked =
      this.#call.action === 'select_option' && intent.kind === 'write' && riskInName(intent.text, 'option');
    const risky = picked ? { risk: picked, what: intent.text } : riskOf(element, intent);
    const onlyFollows = followsLink(element, intent) && !risky;
    const site = await this.#useFrame(element.frameUrl, onlyFollows || intent.kind === 'hover' ? 'read' : 'act');
    if (intent.kind === 'hover') return;
    await checkDestinations(asker, this.#sites, site, element, intent);
    const isInDialog = element.dialogText !== undefined;
    // A page's own dialog after a payment may as well offer a second one.
    const confirms = this.#call.input.mouse_action === 'up' || (isInDialog && risky?.risk === 'destroy');
    if (risky) await confirmRisk(asker, site, risky.risk, risky.what, confirms);
    else if (!isInDialog) asker.conversation.justAllowed = undefined;
    const leaves = onlyFollows && withoutHash(element.href) !== withoutHash(element.frameUrl);
    if (this.#tab) await (leaves ? confirmLeaving : noteWhoseInput)(asker, this.#tab.tabId);
    await confirmAction(asker, site, element.name);
  }

  async beforeAccept({ type, message, url, text }: Parameters<Gate['beforeAccept']>[0]): Promise<void> {
    const asker = this.#asker;
    // Whether the user's input would be lost was asked before the page was made to leave.
    if (type === 'beforeunload') return;
    const site = await this.#useFrame(url, 'act');
    if (text) await this.#sites.send(site, text);
    if (text) noteTyped(asker.conversation, text);
    const risk = riskInDialog(message);
    if (risk) await confirmRisk(asker, site, risk, message, true);
    await confirmAction(asker, site, message);
  }

  async beforeClose(tabs: TabSummary[]): Promise<void> {
    await this.#asker.refresh();
    const listed = tabs.map(({ title, url, unsaved }) => ({ title, url, unsaved }));
    if (tabs.length > 0) await this.#asker.settle(() => ({ kind: 'close', tabs: listed }));
  }

  async reveal(text: string, element: ElementFacts): Promise<string> {
    await this.#asker.refresh();
    return reveal(this.#asker, text, element);
  }

  noteSecrets(values: string[]): void {
    if (this.#site) doubtAnonymity(this.#site);
    const noted = conversationOf(this.#asker.caller.conversationId).then((conversation) =>
      conversation.noteSecrets(values),
    );
    this.#pending = Promise.all([this.#pending, noted]);
  }

  async mask(text: string): Promise<string> {
    await Promise.all([this.#pending, this.#asker.refresh()]);
    const masked = this.#asker.mask(text);
    this.#noteShown({ data: {}, text: masked });
    return masked;
  }

  #noteShown(reply: Reply): void {
    const { conversation, caller } = this.#asker;
    if (caller.ownsProfile || !this.#tab) return;
    noteGiven(conversation, [this.#tab.url]);
    noteShown(conversation, reply, this.#call.input, this.#tab.url);
  }

  /** The handler's reply, unless a load was refused or the page that it read is not the one that was allowed. */
  #outcomeOf(reply: Reply): Reply {
    const { details } = reply;
    try {
      if (this.#refusal) throw this.#refusal;
      const { spec, action } = this.#call;
      const onlyRead = spec.effect === 'read' && action !== 'wait' && !reply.isError;
      if (onlyRead && details?.tabId === this.#tab?.tabId) this.#refuseIfMoved(details?.url);
      return reply;
    } catch (error) {
      return { ...failure(error), details };
    }
  }

  async release(given: Reply): Promise<Reply> {
    const asker = this.#asker;
    await Promise.all([this.#pending, asker.refresh()]);
    const parent = this.#parent;
    if (parent) [parent.#site, parent.#tab] = [this.#site ?? parent.#site, this.#tab ?? parent.#tab];
    const reply = asker.finish(this.#outcomeOf(given), this.#site);
    if (reply.isError) return reply;
    await noteTabsShown(asker, this.#sites, this.#call, reply);
    this.#noteShown(reply);
    const secrets = this.#tab && !this.#parent ? secretsToTell(asker, this.#tab.url) : [];
    return secrets.length > 0 ? { ...reply, data: { ...reply.data, secrets } } : reply;
  }
}
