import { ToolError } from '../../protocol/errors.ts';
import { mention } from '../controls/describe.ts';
import { boxOf, closest, contains, elementAt, isDisabled, isRendered, lineage, nextFrame, plain } from '../dom.ts';
import type { ElementFacts, Point } from '../entry.ts';
import { elementOf, verifiedElement } from '../ids.ts';
import { highlight } from '../mark.ts';
import { isOutside, viewport } from '../walk/sight.ts';
import { factsOf } from './facts.ts';
import { findHit, surfacesOf, type Hit } from './hit.ts';

export interface Aim {
  /** `field` allows a floating label over it; `touch` allows a disabled element. */
  purpose: 'press' | 'field' | 'touch';
  /** Scroll even if it is in this frame's view, because the frame is not in its parent's. */
  centre?: boolean;
}

/** How long each obstacle is given to go away. */
const PATIENCE_MS = { unstable: 5000, disabled: 1000, covered: 600, not_visible: 600 };
type Obstacle = keyof typeof PATIENCE_MS;

let aimed: { surface: Element; element: Element } | undefined;
let guard: { stop: AbortController; verdict: Verdict } | undefined;

export interface Verdict {
  /** `missed`: the press was about to reach something else, and was swallowed. `unseen`: it never got to this frame. */
  outcome: 'landed' | 'missed' | 'unseen';
  instead?: string;
}

async function isMoving(element: Element): Promise<boolean> {
  const isAnimated = document.getAnimations().some(({ effect, playState }) => {
    const isOnIt =
      playState === 'running' && effect instanceof KeyframeEffect && effect.target && contains(effect.target, element);
    return (
      isOnIt &&
      effect
        .getKeyframes()
        .some((frame) => Object.keys(frame).some((key) => /^(?:trans|top|left|right|bottom|margin|inset)/.test(key)))
    );
  });
  if (!isAnimated) return false;
  const before = boxOf(element);
  for (let frame = 0; frame < 2; frame++) {
    await nextFrame();
    const now = boxOf(element);
    if (Math.hypot(now.x - before.x, now.y - before.y) > Math.min(before.width, before.height) / 20) return true;
  }
  return false;
}

function scrollToHit(element: Element, { purpose, centre }: Aim): Hit & { scrolled: boolean } {
  let hit = centre ? {} : findHit(element, purpose === 'field');
  if (hit.point) return { ...hit, scrolled: false };
  const shown = surfacesOf(element).findLast(isRendered) ?? element;
  const box = getComputedStyle(shown).display === 'contents' ? (plain(shown).firstElementChild ?? shown) : shown;
  // A sticky bar may cover the middle too.
  for (const block of ['center', 'end', 'start'] as const) {
    plain(box).scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    const { cover } = hit;
    hit = findHit(element, purpose === 'field');
    if (hit.point) break;
    hit.cover = cover ?? hit.cover;
  }
  return { ...hit, scrolled: true };
}

function refusal(obstacle: Obstacle, element: Element, cover?: Element): ToolError {
  const it = mention(element);
  if (obstacle === 'disabled') return new ToolError(obstacle, `${it} is disabled.`, 'Do what the page asks for first.');
  if (obstacle === 'unstable') return new ToolError(obstacle, `${it} keeps moving.`, 'Wait, then try again.');
  if (!cover) return new ToolError('not_visible', `${it} is not visible.`, 'Open or hover over what holds it first.');
  const layer = closest(cover, 'dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]') ?? cover;
  const message = contains(cover, element)
    ? `${it} takes no pointer input now.`
    : `${it} is covered by ${mention(layer)}.`;
  return new ToolError('covered', message, 'Nothing was pressed. Close or answer what covers it first.');
}

export const aimApi = {
  /** Scrolls to the element and waits until input can reach it. */
  async aim(id: number, aim: Aim): Promise<{ point: Point; facts: ElementFacts; scrolled: boolean }> {
    let scrolled = false;
    for (const start = performance.now(); ; await nextFrame()) {
      const element = verifiedElement(id);
      let obstacle: Obstacle | undefined;
      if (aim.purpose !== 'touch' && isDisabled(element)) obstacle = 'disabled';
      else if (await isMoving(element)) obstacle = 'unstable';
      const hit = obstacle ? undefined : scrollToHit(element, aim);
      scrolled ||= hit?.scrolled ?? false;
      if (hit?.point && hit.surface) {
        aimed = { element, surface: hit.surface };
        highlight(hit.surface);
        const touched = elementAt(hit.point.x, hit.point.y);
        return {
          point: hit.point,
          facts: factsOf(touched && contains(element, touched) ? touched : element),
          scrolled,
        };
      }
      obstacle ??= hit?.cover ? 'covered' : 'not_visible';
      if (performance.now() - start > PATIENCE_MS[obstacle]) throw refusal(obstacle, element, hit?.cover);
    }
  },

  /** For input at given coordinates, which is neither scrolled to nor moved. */
  aimExactly(id: number): ElementFacts {
    const element = elementOf(id);
    if (lineage(element).some(isDisabled))
      throw refusal('disabled', closest(element, ':disabled, [aria-disabled=true]') ?? element);
    aimed = { element, surface: element };
    return factsOf(element);
  },

  /** Where to let go of something over the element: its middle on screen, or so far from its corner. */
  dropPoint(id: number, offset?: Point): Point {
    const element = elementOf(id);
    if (isOutside(boxOf(element), viewport())) plain(element).scrollIntoView({ block: 'center', behavior: 'instant' });
    const { left, top, right, bottom } = boxOf(element);
    if (offset) return { x: left + offset.x, y: top + offset.y };
    const middle = (from: number, to: number, limit: number) => (Math.max(from, 0) + Math.min(to, limit)) / 2;
    return findHit(element, false).point ?? { x: middle(left, right, innerWidth), y: middle(top, bottom, innerHeight) };
  },

  facts: (id: number): ElementFacts => factsOf(elementOf(id)),

  /** The page may shift between aiming and pressing, even because the pointer arrived. A stray press is swallowed. */
  guardPress(id: number): void {
    verifiedElement(id);
    aimApi.endGuard();
    const { element, surface } = aimed ?? {};
    const own = (guard = { stop: new AbortController(), verdict: { outcome: 'unseen' } as Verdict });
    const check = (event: MouseEvent) => {
      if (!event.isTrusted || !element || !surface) return;
      if (own.verdict.outcome === 'unseen') {
        const hit = elementAt(event.clientX, event.clientY);
        const isOnTarget = [surface, element].some((one) => contains(one, hit) || event.composedPath().includes(one));
        own.verdict = isOnTarget
          ? { outcome: 'landed' }
          : { outcome: 'missed', instead: hit ? mention(hit) : 'nothing' };
      }
      if (own.verdict.outcome !== 'missed') return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    // If a dialog or a dead worker keeps `endGuard` from coming, the user's own clicks must get through.
    const signal = AbortSignal.any([own.stop.signal, AbortSignal.timeout(3000)]);
    for (const type of [
      'pointerdown',
      'mousedown',
      'pointerup',
      'mouseup',
      'click',
      'dblclick',
      'auxclick',
      'contextmenu',
    ] as const) {
      addEventListener(type, check, { capture: true, signal });
    }
  },

  endGuard(): Verdict {
    guard?.stop.abort();
    return guard?.verdict ?? { outcome: 'unseen' };
  },
};
