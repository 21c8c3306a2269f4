import { holdsTypedInput } from '../../page/capture/typed-input.ts';
import { within } from '../../protocol/waiting.ts';
import { urlOf, type Tab } from './windows.ts';

const ANSWER_MS = 3000;

/** Whether closing the tab unasked could lose something. A page that does not answer gets the benefit of the doubt. */
export async function mayHoldWork(tab: Tab): Promise<boolean> {
  if (tab.audible || tab.frozen) return true;
  if (tab.discarded || !/^https?:/.test(urlOf(tab))) return false;
  const target = { tabId: tab.id, allFrames: true };
  const asking = chrome.scripting.executeScript({ target, func: holdsTypedInput, injectImmediately: true }).then(
    (frames) => frames.some(({ result }) => result),
    // Error pages and the Web Store take no scripts.
    () => false,
  );
  return within(ANSWER_MS, asking, () => true);
}
