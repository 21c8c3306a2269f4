import type { Page } from './page.ts';

const APPEAR_MS = 1500;
const DOWNLOAD_START_MS = 5000;
const DOWNLOAD_MS = 10_000;

export interface Download {
  path?: string;
  state: string;
}

/** What an action causes outside its page: a new tab, a download, a file chooser. */
export class SideEffects {
  popupTabId: number | undefined;
  expectsDownload = false;
  /** The input whose chooser was about to open. The native window would block the user, so it never does. */
  chooser: { frameId: string; backendNodeId?: number } | undefined;
  readonly #page: Page;
  readonly #listeners = new DisposableStack();
  #expectsPopup = false;
  #downloadUrl: string | undefined;

  constructor(page: Page) {
    this.#page = page;
    const { cdp } = page;
    const onPopup = ({ sourceTabId, tabId }: { sourceTabId: number; tabId: number }) => {
      if (sourceTabId === page.tabId) this.popupTabId = tabId;
      cdp.recheck();
    };
    chrome.webNavigation.onCreatedNavigationTarget.addListener(onPopup);
    this.#listeners.defer(() => chrome.webNavigation.onCreatedNavigationTarget.removeListener(onPopup));
    this.#listeners.defer(cdp.on('Page.windowOpen', () => (this.#expectsPopup = true)));
    this.#listeners.defer(
      cdp.on('Page.frameRequestedNavigation', ({ disposition }) => (this.#expectsPopup ||= /^new/.test(disposition))),
    );
    this.#listeners.defer(cdp.on('Page.downloadWillBegin', ({ url }) => (this.#downloadUrl = url)));
    this.#listeners.defer(cdp.on('Page.fileChooserOpened', (chooser) => (this.chooser = chooser)));
    this.#listeners.defer(
      cdp.on('Network.responseReceived', ({ type, response: { headers } }) => {
        const disposition = Object.entries(headers).find(([name]) => name.toLowerCase() === 'content-disposition');
        this.expectsDownload ||= type === 'Document' && /^\s*attachment/i.test(disposition?.[1] ?? '');
      }),
    );
    this.#interceptChoosers(true);
    this.#listeners.defer(() => this.#interceptChoosers(false));
  }

  #interceptChoosers(enabled: boolean): void {
    const { cdp, frames } = this.#page;
    for (const sessionId of new Set(frames.all().map((frame) => frame.sessionId))) {
      cdp.send('Page.setInterceptFileChooserDialog', { enabled }, { sessionId }).catch(() => {});
    }
  }

  /** `blocked` if the page asked for a tab and none came. */
  async popup(): Promise<number | 'blocked' | undefined> {
    if (this.#expectsPopup) await this.#page.cdp.until(() => this.popupTabId !== undefined, APPEAR_MS);
    return this.popupTabId ?? (this.#expectsPopup ? 'blocked' : undefined);
  }

  async download(since: number): Promise<Download | undefined> {
    if (this.expectsDownload) await this.#page.cdp.until(() => this.#downloadUrl !== undefined, DOWNLOAD_START_MS);
    const url = this.#downloadUrl;
    if (!url) return this.expectsDownload ? { state: 'not started' } : undefined;
    const query = { startedAfter: new Date(since - 1000).toISOString() };
    for (const start = Date.now(); ; await this.#page.cdp.until(() => false, 30)) {
      const item = (await chrome.downloads.search({ ...query, orderBy: ['-startTime'] })).find((one) =>
        [one.url, one.finalUrl].some((own) => own.slice(0, 500) === url.slice(0, 500)),
      );
      if (item?.state === 'interrupted') return { state: `failed: ${item.error}` };
      if (item?.state === 'complete') return { path: item.filename, state: 'complete' };
      if (Date.now() - start > (item ? DOWNLOAD_MS : APPEAR_MS))
        return { path: item?.filename || undefined, state: item ? 'in progress' : 'not started' };
    }
  }

  stop = (): void => this.#listeners.dispose();
}
