import { siteAt } from '../../policy/address.ts';
import type { ElementFacts, Gate, Intent } from '../../policy/gate.ts';
import { maskDeep } from '../../policy/mask.ts';
import { blocked } from '../../policy/refusal.ts';
import { riskInDialog, riskInName, riskOf } from '../../policy/risk.ts';
import { hasConsent } from '../../policy/rules.ts';
import type { Caller } from '../../protocol/caller.ts';
import type { Call } from '../../protocol/parse-call.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Party, TabSummary } from '../../store/tables/safety.ts';
import { Asker } from './asker.ts';
import { conversationOf } from './conversation.ts';
import { checkDestinations, confirmRisk, followsLink } from './input.ts';
import { doubtAnonymity } from './privacy.ts';
import { isGiven, noteGiven, noteShown, noteTyped, noteWritten } from './provenance.ts';
import { reveal, secretsToTell } from './secrets.ts';
import { Sites } from './sites.ts';
import { hasUsed, takeOver } from './tab-users.ts';
import { isUsersTab, showsUsersTabs } from './tabs.ts';

/** A frame with no address of its own, which takes its parent's origin. */
const INHERITS = /^about:(?:blank|srcdoc)/;
/** Sandboxed, or made of data: nothing says whose it is. */
const OPAQUE = /^(?:null$|data:|$)/;

const withoutBlob = (url: string) => url.replace(/^blob:(?=https?:)/, '');

export class CallGate implements Gate {
  readonly #call: Call;
  readonly #parent: CallGate | undefined;
  readonly #asker: Asker;
  readonly #sites: Sites;
  #tab: { tabId: number; url: string } | undefined;
  /** For the log. */
  #site: Party | undefined;
  #confirmed = false;
  #scriptAllowed = false;
  #noting: Promise<void> | undefined;

  constructor(call: Call, caller: Caller, parent?: CallGate) {
    this.#call = call;
    this.#parent = parent;
    this.#asker = new Asker(caller, { tool: call.tool, action: call.action, input: call.input });
    this.#asker.run = parent && parent.#asker.run;
    this.#sites = new Sites(this.#asker);
  }

  async admit(): Promise<void> {
    const asker = this.#asker;
    const { source, label, ownsProfile } = asker.caller;
    const { spec, input, action } = this.#call;
    await asker.refresh();
    if (ownsProfile) return;
    await asker.settle(() => (asker.preferences.noticed ? undefined : { kind: 'notice' }));
    await asker.settle(() =>
      source !== 'external' || asker.preferences.paired.includes(label) ? undefined : { kind: 'pair' },
    );
    if (spec.effect === 'read' || spec.effect === 'view') return;
    if (spec.effect !== 'compound') await noteWritten(asker.conversation, input);
    else if (Array.isArray(input.steps)) await this.beforeSteps({ steps: input.steps as Record<string, unknown>[] });
    if (source === 'external' && typeof input.rows === 'string') await asker.conversation.add('sources', '@files');
    // A tidy-up may close duplicates, and outside the panel the user would not see it coming.
    if (action === 'tidy' && source !== 'panel')
      await asker.settle(() => ({ kind: 'action', site: '@tabs', step: asker.step }));
    // A page that the model wrote can ask any site for anything.
    if (action === 'preview' && source !== 'external') await this.#sites.send('@preview', String(input.path));
  }

  async beforeSteps({ title, steps, rows }: Parameters<Gate['beforeSteps']>[0]): Promise<void> {
    const asker = this.#asker;
    await asker.refresh();
    const listed = steps.map(({ tool = 'browser_page', action, ...input }) => ({
      tool: String(tool),
      action: String(action),
      input,
    }));
    const summary = maskDeep({ name: title, steps: listed, rows }, asker.mask);
    if (!this.#parent || !this.#parent.#asker.run) asker.run = { summary, allowed: new Set() };
  }

  async beforeVisit(url: string): Promise<void> {
    await this.#asker.refresh();
    const { conversation } = this.#asker;
    this.#site = siteAt(url);
    const place = this.#sites.placeOf(url);
    if (!place || this.#asker.caller.ownsProfile) return;
    await this.#sites.approach(place);
    if (!isGiven(conversation, url)) await this.#sites.send(place.site, url);
    await this.#confirmAction(place.site);
  }

  async beforeUse(tab: { tabId: number; url: string }): Promise<void> {
    const asker = this.#asker;
    await asker.refresh();
    const { conversation, caller } = asker;
    const url = withoutBlob(tab.url);
    this.#site = siteAt(url) ?? this.#site;
    const place = this.#sites.placeOf(url);
    const isFirstUse = !(await hasUsed(conversation, tab.tabId));
    if (place && isFirstUse && !caller.ownsProfile && isUsersTab(tab.tabId)) await this.#noteHanded(place.site);
    if (place) await this.#sites.use(place, 'read', { key: `${tab.tabId} ${url}` });
    if (isFirstUse) await takeOver(conversation, tab.tabId);
    this.#tab = { tabId: tab.tabId, url };
    if (this.#call.spec.effect === 'script') await this.#allowScript(url);
  }

  /** One who found the tab in the tab list has the list on the card too, and so is not asked twice. */
  async #noteHanded(site: string): Promise<void> {
    const { conversation } = this.#asker;
    await conversation.add('handed', site);
    const { standing } = conversation;
    if (!hasConsent(standing) && standing.sources.includes('@tabs')) await conversation.add('offered', '@tabs');
  }

  async #allowScript(url: string): Promise<void> {
    if (this.#scriptAllowed) return;
    const asker = this.#asker;
    const place = this.#sites.placeOf(url);
    // A blank page may have been opened by any other, and then has its origin.
    const { filled } = asker.conversation.standing;
    if (place ? filled.includes(place.site) : filled.length > 0) {
      throw blocked('Scripts cannot run where a saved secret was filled in', 'Use the other actions.');
    }
    if (place) await this.#sites.use(place, 'act', { key: url });
    const [site, code] = [place?.site ?? 'about:blank', String(this.#call.input.script)];
    await asker.settle((standing, { mode }) =>
      (mode === 'once' && hasConsent(standing)) || (mode === 'guarded' && standing.scripts.includes(site))
        ? undefined
        : { kind: 'script', site, code },
    );
    this.#scriptAllowed = true;
  }

  async showsFrame(url: string): Promise<boolean> {
    await this.#asker.refresh();
    return INHERITS.test(url) || OPAQUE.test(url) || this.#sites.shows(withoutBlob(url));
  }

  async beforeFrame(url: string): Promise<void> {
    await this.#useFrame(url, 'read');
  }

  /** Resolves to whose frame it is. */
  async #useFrame(frameUrl: string, need: 'read' | 'act'): Promise<Party> {
    await this.#asker.refresh();
    const isOwn = !INHERITS.test(frameUrl) && !OPAQUE.test(frameUrl);
    const url = isOwn ? withoutBlob(frameUrl) : (this.#tab?.url ?? 'about:blank');
    const place = this.#sites.placeOf(url);
    if (place) await this.#sites.use(place, need, { key: url === this.#tab?.url ? `${this.#tab.tabId} ${url}` : url });
    return place && !OPAQUE.test(frameUrl) ? place.site : '@frame';
  }

  async beforeInput(element: ElementFacts, intent: Intent): Promise<void> {
    const asker = this.#asker;
    const picked =
      this.#call.action === 'select_option' && intent.kind === 'write' && riskInName(intent.text, 'option');
    const risky = picked ? { risk: picked, what: intent.text } : riskOf(element, intent);
    const onlyLooks = intent.kind === 'hover' || (followsLink(element, intent) && !risky);
    const site = await this.#useFrame(element.frameUrl, onlyLooks ? 'read' : 'act');
    if (intent.kind === 'hover') return;
    await checkDestinations(asker, this.#sites, site, element, intent);
    if (risky) await confirmRisk(asker, site, risky.risk, risky.what, element.dialogText !== undefined);
    else if (element.dialogText === undefined) asker.conversation.justAllowed = undefined;
    await this.#confirmAction(site, element.name);
    if (element.secretField) doubtAnonymity(site);
  }

  async beforeAccept({ type, message, url, text }: Parameters<Gate['beforeAccept']>[0]): Promise<void> {
    const asker = this.#asker;
    const site = await this.#useFrame(url, type === 'beforeunload' ? 'read' : 'act');
    if (type === 'beforeunload' && this.#tab && isUsersTab(this.#tab.tabId)) {
      await this.#askAboutTabs('leave', [{ title: site, url, unsaved: true }]);
    }
    if (text) await this.#sites.send(site, text);
    if (text) noteTyped(asker.conversation, text);
    const risk = riskInDialog(message);
    if (risk) await confirmRisk(asker, site, risk, message, true);
    await this.#confirmAction(site, message);
  }

  async beforeClose(tabs: TabSummary[]): Promise<void> {
    await this.#asker.refresh();
    if (tabs.length > 0) await this.#askAboutTabs('close', tabs);
  }

  async #askAboutTabs(kind: 'close' | 'leave', tabs: TabSummary[]): Promise<void> {
    const listed = tabs.map(({ title, url, unsaved }) => ({ title, url, unsaved }));
    await this.#asker.settle(() => ({ kind, tabs: listed }));
  }

  /** "Ask for every action": once a call, unless the user has just been asked about this very one. */
  async #confirmAction(site: Party, target?: string): Promise<void> {
    const asker = this.#asker;
    if (this.#confirmed || asker.terms.mode !== 'every') return;
    const wasAsked = asker.asked.some(({ kind }) => ['pay', 'destroy', 'send', 'leave'].includes(kind));
    if (!wasAsked) await asker.settle(() => ({ kind: 'action', site, step: maskDeep(asker.step, asker.mask), target }));
    this.#confirmed = true;
  }

  async reveal(text: string, element: ElementFacts): Promise<string> {
    await this.#asker.refresh();
    return reveal(this.#asker, text, element);
  }

  noteSecrets(values: string[]): void {
    if (values.length === 0) return;
    if (this.#site) doubtAnonymity(this.#site);
    this.#noting = conversationOf(this.#asker.caller.conversationId).then((conversation) =>
      conversation.noteSecrets(values),
    );
  }

  async mask(text: string): Promise<string> {
    await Promise.all([this.#noting, this.#asker.refresh()]);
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

  async release(reply: Reply): Promise<Reply> {
    const asker = this.#asker;
    await Promise.all([this.#noting, asker.refresh()]);
    if (this.#parent) this.#parent.#site ??= this.#site;
    const released = asker.finish(reply, this.#site);
    if (reply.isError) return released;
    if (showsUsersTabs(this.#call, reply, asker.conversation.standing.handed))
      await asker.conversation.add('sources', '@tabs');
    this.#noteShown(released);
    const secrets = this.#tab && !this.#parent ? secretsToTell(asker, this.#tab.url) : [];
    return secrets.length > 0 ? { ...released, data: { ...released.data, secrets } } : released;
  }
}
