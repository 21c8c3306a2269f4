import { ToolError } from '../protocol/errors.ts';
import { attribute, isRendered, matches, nextFrame, plain } from './dom.ts';
import { pendingTimerDelays } from './probe/ask.ts';
import { STOP_WATCHING, WATCH_TIMERS } from './probe/channel.ts';
import { toCapture, walkNearby, type Capture } from './view.ts';
import { addLineage, nearViewport, sinceWalk, type Met, type Mutated } from './walk/coverage.ts';
import { Walker } from './walk/walker.ts';

export interface Patience {
  /** Timers up to this long are waited for; longer ones are only reported. */
  longestTimerMs: number;
  totalMs: number;
}

/** A page that changes on every frame is animating, and would never be quiet. */
const RESTLESS_MS = 250;
const LONGEST_TRANSITION_MS = 700;
/** A colour that fades changes nothing that we report. */
const MOVES_OR_REVEALS =
  /^(?:opacity|visibility|transform|translate|scale|display|(?:m(?:ax|in))?(?:[wW]idth|[hH]eight)|top|left|right|bottom|margin|grid)/;
const WAS_HIDDEN = /hid|invisible|none|collapse|closed/;
const UNTOLD = { told: 'nothing' } as const;
const OBSERVED = { subtree: true, childList: true, characterData: true, attributes: true, attributeOldValue: true };

let met: Met = new WeakMap();
let mutated: Mutated = { fresh: new Set(), path: new Set() };
let mutationCount = 0;
let hasGrown = false;
let wantsDownload = false;
let earlierAnimations = new Set<Animation>();
const observer = new MutationObserver(note);

function changedElements({ type, target, addedNodes, attributeName, oldValue }: MutationRecord): (Node | null)[] {
  if (type === 'characterData') return [target.parentElement];
  if (type === 'childList') return [...addedNodes].map((node) => (node instanceof Text ? target : node));
  const mayUncover = /^(?:hidden|open)$/.test(attributeName ?? '') || WAS_HIDDEN.test(oldValue ?? '');
  const isUncovered = mayUncover && target instanceof Element && attribute(target, attributeName ?? '') !== oldValue;
  return isUncovered && !matches(target, 'html, body') ? [target] : [];
}

function note(records: MutationRecord[]): void {
  mutationCount += records.length;
  hasGrown ||= records.some(({ addedNodes }) => [...addedNodes].some((node) => node instanceof Element));
  for (const element of records.flatMap(changedElements)) if (element instanceof Element) mutated.fresh.add(element);
}

/** Chrome tells the debugger of a download only once the server has answered. */
const noteDownload = (event: NavigateEvent) => (wantsDownload ||= event.downloadRequest !== null);

function transitions(): Animation[] {
  return document.getAnimations().filter((animation) => {
    const { effect } = animation;
    if (earlierAnimations.has(animation) || animation.playState !== 'running' || !(effect instanceof KeyframeEffect))
      return false;
    if (effect.pseudoElement || Number(effect.getComputedTiming().endTime) > LONGEST_TRANSITION_MS) return false;
    const moves = effect.getKeyframes().some((frame) => Object.keys(frame).some((key) => MOVES_OR_REVEALS.test(key)));
    // An empty ripple or a switch's knob has nothing in it to show.
    return moves && Boolean(effect.target && plain(effect.target).textContent.trim() && isRendered(effect.target));
  });
}

function startWatching(roots: Node[]): void {
  observer.disconnect();
  hasGrown = wantsDownload = false;
  navigation.addEventListener('navigate', noteDownload);
  mutated = { fresh: new Set(), path: new Set() };
  for (const root of [document, ...roots]) observer.observe(root, OBSERVED);
  earlierAnimations = new Set(document.getAnimations());
  dispatchEvent(new Event(WATCH_TIMERS));
}

export const activityApi = {
  /** Captures the page before an action, and starts noting what happens. `screenOnly` is for scrolling. */
  before(screenOnly: boolean): Capture {
    const walker = screenOnly ? new Walker(nearViewport(0), UNTOLD) : walkNearby(UNTOLD);
    met = walker.met;
    activityApi.stopWatching();
    startWatching(walker.shadowRoots);
    return toCapture(walker);
  },

  /** Starts noting what happens with no capture, as for a page that is starting up. Running transitions count. */
  watchStart(): void {
    startWatching([]);
    earlierAnimations.clear();
  },

  /** Resolves once a frame has gone by with no change, timer or transition. Returns whether more is to come. */
  async quiet({ longestTimerMs, totalMs }: Patience): Promise<boolean> {
    const start = performance.now();
    for (let busyAt = start; performance.now() - start < totalMs;) {
      const countBefore = mutationCount;
      await nextFrame();
      if (window === top && closed) throw new ToolError('tab_closed', 'The page has closed its tab.', 'List the tabs.');
      const delays = pendingTimerDelays();
      if (delays.some((delay) => delay <= longestTimerMs) || transitions().length) busyAt = performance.now();
      else if (mutationCount === countBefore || performance.now() - busyAt > RESTLESS_MS) return delays.length > 0;
    }
    return true;
  },

  /** Undefined if elements were added whose listeners have yet to be looked for. */
  after(screenOnly: boolean, knowsListeners: boolean): Capture | undefined {
    note(observer.takeRecords());
    if (hasGrown && !knowsListeners) return undefined;
    for (const element of mutated.fresh) addLineage(mutated.path, element);
    const capture = toCapture(new Walker(screenOnly ? nearViewport(0) : sinceWalk(met, mutated), { told: 'changes' }));
    activityApi.stopWatching();
    return { ...capture, wantsDownload: wantsDownload || undefined };
  },

  stopWatching(): void {
    observer.disconnect();
    dispatchEvent(new Event(STOP_WATCHING));
  },

  /** Nothing to read yet, or only a logo or a word that says so. */
  looksUnready: (): boolean => {
    const { body } = document;
    if (body && body.getElementsByTagName('*').length > 200) return false;
    const text = body?.innerText.trim() ?? '';
    return text
      ? /^(?:loading|please wait|加载中)\W*$/i.test(text)
      : document.scripts.length > 0 && !body?.querySelector('canvas, iframe, input, button, embed');
  },
  nextFrame,
};
