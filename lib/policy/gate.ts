import type { ElementFacts } from '../page/entry.ts';
import type { Reply } from '../protocol/reply.ts';
import type { TabSummary } from '../store/tables/safety.ts';

export type { ElementFacts };

export type Intent =
  | { kind: 'click' | 'drag' | 'hover' }
  | { kind: 'key'; key: string }
  | { kind: 'write'; text: string }
  | { kind: 'upload'; fileNames: string[] };

/** A document that a tab is about to request. */
export interface Load {
  url: string;
  method: string;
  referrer: string;
  /** The page that the tab shows now. */
  from: string;
  isMain: boolean;
}

/** One call's passage through policy. A method that refuses throws `blocked` or `declined`; any of them may ask the user. */
export interface Gate {
  /** Before the handler runs. */
  admit(): Promise<void>;
  /** Before loading a URL that the caller gave. */
  beforeVisit(url: string): Promise<void>;
  /** Before a link, a redirect, a form or a script loads a document during the call. A refusal is the call's outcome. */
  beforeLoad(load: Load): Promise<void>;
  /** Before the call reads or acts on a tab. Also run after the tab has navigated, before the new page is shown. */
  beforeUse(tab: { tabId: number; url: string }): Promise<void>;
  /** Whether a child frame's content may be shown. One that may not is a stub. Never asks. */
  showsFrame(url: string): Promise<boolean>;
  /** Before a withheld frame is targeted. */
  beforeFrame(url: string): Promise<void>;
  /** Before real input reaches an element. */
  beforeInput(element: ElementFacts, intent: Intent): Promise<void>;
  /** Before an open dialog is accepted. */
  beforeAccept(dialog: { type: string; message: string; url: string; text?: string }): Promise<void>;
  /** Before a batch or workflow starts. It asks nothing itself: what a step must ask is asked once, for all of them. */
  beforeSteps(run: { title?: string; steps: Record<string, unknown>[]; rows?: number }): Promise<void>;
  /** Before tabs are closed that the user opened, or that hold their unsaved input. */
  beforeClose(tabs: TabSummary[]): Promise<void>;
  /** The text to type into that element, with `{{secret:name}}` filled in. */
  reveal(text: string, element: ElementFacts): Promise<string>;
  /** Told the values that password and card fields hold, so that they are masked wherever they turn up. */
  noteSecrets(values: string[]): void;
  /** Every reply, failures too, leaves through here, whole, before it is paged or stored. */
  release(reply: Reply): Promise<Reply>;
  /** Masks text that is captured after the reply has gone: the rest of a snapshot. */
  mask(text: string): Promise<string>;
}
