import { within } from '../protocol/waiting.ts';

// Chrome will not debug a tab that holds another extension's frame, such as a password manager's menu. Such frames are
// emptied through `srcdoc`, which overrides `src` and leaves the element as its owner made it, until we let go.

/** Runs in the page, so it can use nothing from outside itself. */
async function toggleForeignFrames(park: boolean): Promise<number> {
  const MARK = '<!-- tabwright -->';
  const framesIn = (root: Document | ShadowRoot): HTMLIFrameElement[] =>
    [...root.querySelectorAll('*')].flatMap((element) => {
      const shadow = element instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(element);
      return element instanceof HTMLIFrameElement ? [element] : shadow ? framesIn(shadow) : [];
    });
  const frames = framesIn(document).filter((frame) => {
    // An extension can also load its frame by script, which leaves no `src`.
    const isForeign =
      frame.src.startsWith('chrome-extension:') ||
      (!frame.src && !frame.srcdoc && !frame.contentDocument && !frame.sandbox.length);
    return park ? isForeign && !frame.srcdoc : frame.srcdoc === MARK;
  });
  const loads = frames.map(
    (frame) => new Promise((resolve) => frame.addEventListener('load', resolve, { once: true })),
  );
  for (const frame of frames) {
    if (park) frame.srcdoc = MARK;
    else frame.removeAttribute('srcdoc');
  }
  await Promise.race([Promise.all(loads), new Promise((resolve) => setTimeout(resolve, 1000))]);
  return frames.length;
}

async function toggle(tabId: number, park: boolean): Promise<boolean> {
  const injection = {
    target: { tabId, allFrames: true },
    func: toggleForeignFrames,
    args: [park] as [boolean],
    injectImmediately: true,
  };
  const results = await within(5000, chrome.scripting.executeScript(injection), () => []).catch(() => []);
  return results.some(({ result }) => result);
}

/** Returns whether there were any. */
export const parkForeignFrames = (tabId: number): Promise<boolean> => toggle(tabId, true);
export const restoreForeignFrames = (tabId: number): Promise<boolean> => toggle(tabId, false);
