import { unlessPageChanges, type Frame } from '../cdp/frame.ts';
import { findListeners } from '../cdp/listeners.ts';
import { hasCode, ToolError } from '../protocol/errors.ts';
import { capture, type Captured, type FrameLine } from '../snapshot/capture.ts';
import { changesBetween, renderChanges, type Change } from '../snapshot/changes.ts';
import { settleNames } from '../snapshot/chrome-names.ts';
import { render } from '../snapshot/line.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { ANSWER_HINT } from './dialogs.ts';
import type { Page } from './page.ts';
import { isShownInItsWindow } from './sessions/focus.ts';
import { settle } from './settle.ts';
import { showPage } from './show-page.ts';
import { SideEffects } from './side-effects.ts';

export interface Report extends Partial<Snapshot> {
  data: Record<string, unknown>;
  popupTabId?: number;
}

/** One action on a page, from its first input to the report of what it changed. */
export class Action {
  readonly page: Page;
  readonly wasShown: boolean;
  /** Added to the reply. */
  readonly data: Record<string, unknown> = {};
  /** Run once the page has settled, unless it has been replaced. They throw if the action did not hold. */
  readonly checks: (() => Promise<void>)[] = [];
  /** Listed in the reply whether or not they changed. */
  readonly shown: (() => Promise<FrameLine | undefined>)[] = [];
  /** All its input has been sent, or is being sent: a dialog or a navigation from here on is its result. */
  isCommitted = false;
  /** Set when only a change on the page would show that the action worked: the error if there is none. */
  needsChange: string | undefined;
  effects: SideEffects | undefined;
  readonly #isScroll: boolean;
  readonly #touched = new Set<Frame>();
  #before: (Captured & { url: string; title?: string }) | undefined;
  #documents: number;
  #startedAt = Date.now();

  constructor(page: Page, kind?: 'scroll') {
    this.page = page;
    this.wasShown = isShownInItsWindow(page.tabId);
    this.#isScroll = kind === 'scroll';
    this.#documents = page.navigation.documents;
  }

  get hasNavigated(): boolean {
    return this.page.navigation.documents !== this.#documents;
  }

  /** Called just before input is sent to a frame. The first call notes how the page looks. */
  async begin(frame = this.page.main): Promise<void> {
    const { page } = this;
    this.#touched.add(frame).add(page.main);
    if (this.#before) return page.traffic.moreInput();
    this.watch();
    const before = await capture(page, (one) => one.call('before', this.#isScroll));
    this.#before = { ...before, url: page.main.url, title: page.main.title };
    page.traffic.watch();
  }

  /** Starts noting requests, new tabs and downloads. */
  watch(): void {
    this.effects ??= new SideEffects(this.page);
    this.page.traffic.watch();
  }

  /** Returns what is still under way, if anything. */
  settle = (): Promise<string | undefined> => settle(this.page, [...this.#touched], this.#documents);

  /** Runs the steps, waits for their effects, checks them and says what changed. */
  async perform(steps: () => Promise<void>): Promise<Report> {
    try {
      await steps().catch((error: unknown) => {
        if (!this.isCommitted || !hasCode(error, 'page_changed')) throw error;
      });
      this.isCommitted = true;
      const pending = await this.settle();
      if (!this.hasNavigated && this.page.navigation.stage !== 'fetching')
        for (const check of this.checks) await unlessPageChanges(check(), undefined);
      return await this.#report(pending);
    } catch (error) {
      const { open } = this.page.dialogs;
      if (!open || !this.isCommitted || !hasCode(error, 'dialog_open')) throw await this.#withChanges(error);
      const dialog = { type: open.type, message: open.message || undefined, default_text: open.defaultText };
      return { data: { ...this.data, dialog, _hint: ANSWER_HINT } };
    } finally {
      this.effects?.stop();
      this.effects = undefined;
      this.page.traffic.stop();
    }
  }

  /** A failure after some input has gone in must say what that input did. */
  async #withChanges(error: unknown): Promise<unknown> {
    const isPageUsable = !hasCode(error, 'cancelled', 'dialog_open', 'page_unresponsive', 'tab_closed', 'tab_crashed');
    if (!(error instanceof ToolError) || !isPageUsable || !this.#before || this.hasNavigated) return error;
    const text = await this.#changes().then(renderChanges, () => '');
    return new ToolError(error.code, error.message, error.hint, [error.text, text].filter(Boolean).join('\n'));
  }

  async #changes(): Promise<Change<FrameLine>[]> {
    const before = this.#before;
    if (!before) return [];
    const after = await capture(this.page, async (frame) => {
      let taken = await frame.call('after', this.#isScroll, false);
      if (!taken) await findListeners(this.page.frames, frame);
      taken ??= await frame.call('after', this.#isScroll, true);
      if (taken?.wantsDownload && this.effects) this.effects.expectsDownload = true;
      return taken ?? { entries: [] };
    });
    const shown = (await Promise.all(this.shown.map((describe) => describe()))).flatMap((line) => line ?? []);
    const changes = changesBetween(before.lines, after.lines);
    const unchanged = shown.filter(({ ref }) => !changes.some(({ line }) => line.ref === ref));
    const all = [...changes, ...unchanged.map((line) => ({ sign: '~' as const, line }))];
    await settleNames(all.filter(({ sign }) => sign !== '-').map(({ line }) => line));
    return all;
  }

  async #outcome(): Promise<Report> {
    const { page } = this;
    if (this.hasNavigated || !this.#before) return showPage(page);
    const changes = await this.#changes();
    const { url } = page.main;
    const data: Record<string, unknown> = {};
    if (url !== this.#before.url) data.url = url;
    if (page.main.title !== this.#before.title) data.title = page.main.title;
    if (this.#isScroll)
      return { data, text: render(changes.filter(({ sign }) => sign !== '-').map(({ line }) => line)) };
    // An app that has moved to another of its pages is read more easily whole.
    const removed = changes.filter(({ sign }) => sign === '-').length;
    if (data.url && removed > this.#before.lines.length * 0.6) return showPage(page);
    return { data, text: renderChanges(changes) };
  }

  async #report(pending: string | undefined): Promise<Report> {
    const { page, effects } = this;
    if (page.navigation.stage === 'fetching') {
      await page.cdp.send('Page.stopLoading').catch(() => {});
      throw new ToolError(
        'navigation_failed',
        'The site did not answer in 30 s, so loading was stopped.',
        'A form may have been received all the same; check before sending it again.',
      );
    }
    const popup = await effects?.popup();
    let outcome = await unlessPageChanges(this.#outcome(), undefined);
    if (!outcome) {
      await this.settle();
      outcome = await showPage(page);
    }
    const download = await effects?.download(this.#startedAt);
    const alerts = page.dialogs.takeAlerts();
    const data = { ...outcome.data };
    if (alerts.length) data.alert = alerts.join('\n');
    if (download) data.download = download;
    if (popup === 'blocked') data.new_tab = 'blocked by the browser';
    if (effects?.chooser) data._hint = 'That opens a file chooser; use upload on it instead.';
    const isUnchanged = !outcome.text && Object.keys(data).length === 0 && popup === undefined;
    if (isUnchanged && this.needsChange && !pending)
      throw new ToolError('no_effect', this.needsChange, 'Take a screenshot, or try another target.');
    if (isUnchanged && !this.#isScroll) data.changed = false;
    if (pending) Object.assign(data, { pending, _hint: data._hint ?? 'More may come; use wait if you expect it.' });
    return { ...outcome, data: { ...this.data, ...data }, popupTabId: popup === 'blocked' ? undefined : popup };
  }
}
