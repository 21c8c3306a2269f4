import { unlessPageChanges } from '../cdp/frame.ts';
import type { ElementFacts } from '../page/entry.ts';
import type { Aim } from '../page/input/aim.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Action } from './action.ts';
import { aim } from './aim.ts';
import { moveMouse, setButton, type Button } from './input/mouse.ts';
import type { Located } from './locate.ts';

export interface ClickOptions {
  button?: Button;
  count?: number;
  modifiers?: number;
  purpose?: Aim['purpose'];
  /** This click is the action's last input. */
  isLast?: boolean;
}

const TRIES = 4;

/** A real click that is known to have reached the element. */
export async function click(action: Action, element: Located, options: ClickOptions = {}): Promise<ElementFacts> {
  const { page } = action;
  const { frame, id } = element;
  const { button = 'left', count = 1, modifiers = 0, purpose = 'press' } = options;
  for (let tries = 1; ; tries++) {
    const { point, facts } = await aim(page, element, purpose);
    if (tries === 1 && purpose !== 'field') await page.gate.beforeInput(facts, { kind: 'click' });
    await action.begin(frame);
    await frame.call('guardPress', id);
    action.isCommitted = options.isLast ?? false;
    const presses = Array.from({ length: count }, (_, index) =>
      [true, false].map((isDown) => () => setButton(page, isDown, button, index + 1, modifiers)),
    );
    // Sent together, the events need not each wait for a frame.
    await Promise.all([moveMouse(page, point, modifiers), ...presses.flat().map((send) => send())]);
    const { outcome, instead } = await unlessPageChanges(frame.call('endGuard'), {
      outcome: 'landed' as const,
      instead: undefined,
    });
    if (outcome === 'landed') return facts;
    action.isCommitted = false;
    // A press that our guard never saw may have reached something, so it is not sent again.
    if (outcome === 'unseen')
      throw new ToolError(
        'in_doubt',
        'The click was sent, but was not seen to reach its target.',
        'Check what changed before clicking again.',
      );
    if (tries === TRIES || element.point) {
      throw new ToolError(
        'covered',
        `${instead} takes its place as the pointer arrives.`,
        'Nothing was pressed. Take a snapshot.',
      );
    }
  }
}

export async function hover(action: Action, element: Located): Promise<void> {
  const { point, facts } = await aim(action.page, element, 'touch');
  await action.page.gate.beforeInput(facts, { kind: 'hover' });
  await action.begin(element.frame);
  await moveMouse(action.page, point);
}

/** Gives the element the keyboard, so that no key can go to another. */
export async function focus(action: Action, element: Located, caret?: 'all' | 'end'): Promise<void> {
  const { frame, id } = element;
  await action.begin(frame);
  const isCrossSite = frame.sessionId !== undefined || action.page.frames.all().some((other) => other.sessionId);
  if (await frame.call('focus', id, caret)) {
    // The browser learns a little later which process has the focus.
    if (isCrossSite) await frame.call('nextFrame');
    return;
  }
  // Some editors and frames take the focus only from a click.
  if (caret) await click(action, element, { purpose: 'field' });
  if (!caret || !(await frame.call('focus', id, caret))) {
    throw new ToolError(
      'not_editable',
      'It does not take the keyboard focus.',
      'Nothing was typed. Click it, and use the field that appears.',
    );
  }
}
