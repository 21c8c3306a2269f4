import type { TabDebugger } from '../cdp/tab-debugger.ts';
import { quote, shorten } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';

export interface Dialog {
  type: string;
  message: string;
  url: string;
  defaultText?: string;
}

const LONGEST_MESSAGE = 1000;
const MOST_ALERTS = 5;
export const ANSWER_HINT = 'Answer it with the dialog action.';

/** An open dialog freezes its page, so all work on the tab fails at once until it is answered. */
export class Dialogs {
  open: Dialog | undefined;
  readonly #cdp: TabDebugger;
  #alerts: string[] = [];
  #closesAlerts = false;

  constructor(cdp: TabDebugger) {
    this.#cdp = cdp;
    cdp.on('Page.javascriptDialogOpening', ({ type, message, url, defaultPrompt }) => {
      this.open = { type, url, message: shorten(message, LONGEST_MESSAGE), defaultText: defaultPrompt || undefined };
      if (this.#closeAlert()) return;
      const says =
        type === 'beforeunload' ? 'asks whether to leave unsaved changes' : `says ${quote(message, LONGEST_MESSAGE)}`;
      cdp.obstruct('dialog', new ToolError('dialog_open', `A ${type} dialog is open and ${says}.`, ANSWER_HINT));
    });
    cdp.on('Page.javascriptDialogClosed', () => this.#closed());
  }

  /** An alert leaves nothing to decide. Between calls it is the user's to read. */
  closeAlerts(closes: boolean): void {
    this.#closesAlerts = closes;
    this.#closeAlert();
  }

  /** The messages of the alerts that were closed since this was last called. */
  takeAlerts = (): string[] => this.#alerts.splice(0);

  async answer(accept: boolean, promptText = this.open?.defaultText): Promise<void> {
    this.#closed();
    await this.#cdp.send('Page.handleJavaScriptDialog', { accept, promptText });
  }

  #closeAlert(): boolean {
    if (this.open?.type !== 'alert' || !this.#closesAlerts) return false;
    this.#alerts = [...this.#alerts, this.open.message].slice(-MOST_ALERTS);
    this.answer(true).catch(() => {});
    return true;
  }

  #closed(): void {
    this.open = undefined;
    this.#cdp.clear('dialog');
  }
}
