import { Action } from '../../browser/action.ts';
import { aim } from '../../browser/aim.ts';
import { click, focus, hover } from '../../browser/click.ts';
import { drag } from '../../browser/drag.ts';
import { IS_MAC } from '../../browser/input/keyboard.ts';
import { MODIFIERS, parseChord, parseModifier } from '../../browser/input/keys.ts';
import { moveMouse, setButton, turnWheel } from '../../browser/input/mouse.ts';
import { describeLocated, focusedElement, hasTarget, locate } from '../../browser/locate.ts';
import { press, refuseIfInvalid } from '../../browser/press.ts';
import { giveFocusBack } from '../../browser/sessions/focus.ts';
import { check, countText, DEFAULT_WAIT_MS, poll } from '../../browser/wait.ts';
import { appendText, fieldOf } from '../../browser/write.ts';
import { quote } from '../../page/text.ts';
import { ToolError } from '../../protocol/errors.ts';
import type { pageActActions } from '../../protocol/specs/page-act.ts';
import { renderLine } from '../../snapshot/line.ts';
import type { Handlers } from '../handler.ts';
import { interact, interrupted, perform, pick } from '../interact.ts';

type Actions = Pick<typeof pageActActions, 'click' | 'hover' | 'focus' | 'press' | 'drag' | 'mouse' | 'dialog'>;

function modifierBits(names: string[]): number {
  return names.reduce((bits, name) => {
    const modifier = parseModifier(name, IS_MAC);
    if (!modifier)
      throw new ToolError('invalid_input', `${quote(name)} is not a modifier.`, 'Use Control, Shift, Alt or Meta.');
    return bits | MODIFIERS[modifier];
  }, 0);
}

export const actHandlers: Handlers<Actions> = {
  click: ({ button, count, modifiers = [], wait_for, ...target }, context) =>
    interact(context, async (action) => {
      const { page } = action;
      const options = { button, count, modifiers: modifierBits(modifiers), isLast: true };
      const element = await pick(context, action, target);
      // Also refuses a condition that makes no sense, before anything is clicked.
      if (wait_for) await check(page, wait_for);
      const textBefore = wait_for?.text === undefined ? 0 : await countText(page, wait_for.text);
      const facts = await click(action, element, options);
      if (facts.submits) refuseIfInvalid(action, element);
      if (!wait_for) return;
      const isMet = async () => (await check(page, wait_for, action.hasNavigated ? 0 : textBefore)).every(Boolean);
      action.data.matched = await poll(page, isMet, DEFAULT_WAIT_MS);
    }),

  hover: (target, context) => interact(context, async (action) => hover(action, await pick(context, action, target))),

  focus: (target, context) =>
    interact(context, async (action) => {
      const element = await pick(context, action, target, { wantsField: true });
      await action.page.gate.beforeInput((await aim(action.page, element, 'field')).facts, { kind: 'hover' });
      await focus(action, await fieldOf(element));
    }),

  press: ({ key, ...target }, context) =>
    interact(context, async (action) => {
      const { page } = action;
      const isTargeted = hasTarget(target);
      const element = isTargeted
        ? await pick(context, action, target, { wantsField: true })
        : await focusedElement(page);
      const chord = parseChord(key, IS_MAC);
      if (!chord) return appendText(action, await fieldOf(element), key, 'whole');
      if (isTargeted) await aim(page, element, 'field').then(() => focus(action, element));
      await press(action, element, chord);
      action.checks.push(async () => {
        const now = await focusedElement(page);
        const line =
          now.id === element.id && now.frame === element.frame ? undefined : await describeLocated(page, now);
        if (line?.role !== 'text' && line) action.data.focus = renderLine({ ...line, states: undefined });
      });
    }),

  drag: ({ to_ref, to_text, to_selector, to_x, to_y, ...target }, context) =>
    interact(context, async (action) => {
      const named = { ref: to_ref, text: to_text, selector: to_selector };
      const to = hasTarget(named) ? named : { x: to_x, y: to_y };
      if (!hasTarget(to))
        throw new ToolError(
          'invalid_input',
          'drag needs a destination.',
          'Give to_ref, to_text, to_selector, or to_x and to_y.',
        );
      const source = await pick(context, action, target);
      const offset = to === named && to_x !== undefined && to_y !== undefined ? { x: to_x, y: to_y } : undefined;
      await drag(action, source, { element: await pick(context, action, to), offset });
    }),

  mouse: ({ mouse_action, x, y, delta_x = 0, delta_y = 0 }, context) =>
    interact(context, async (action) => {
      const { page } = action;
      const point = { x: x ?? page.pointer.x, y: y ?? page.pointer.y };
      const { frame, id } = await locate(page, point);
      const isPress = mouse_action === 'down' || mouse_action === 'up';
      await page.gate.beforeInput(await frame.call('facts', id), { kind: isPress ? 'click' : 'hover' });
      await action.begin(frame);
      await moveMouse(page, point);
      action.isCommitted = true;
      if (isPress) await setButton(page, mouse_action === 'down');
      if (mouse_action === 'wheel') await turnWheel(page, delta_x, delta_y).then(() => frame.call('nextFrame'));
    }),

  async dialog({ accept, text }, context) {
    const page = await context.page({ asIs: true });
    const { open } = page.dialogs;
    if (!open)
      throw new ToolError(
        'no_dialog',
        'No browser dialog is open.',
        'A dialog drawn by the page is answered with click.',
      );
    if (accept) await context.gate.beforeAccept({ ...open, text });
    const action = interrupted.get(page) ?? new Action(page);
    interrupted.delete(page);
    return perform(context, action, async () => {
      action.watch();
      action.isCommitted = true;
      // Chrome says nothing more of a navigation that was not allowed to begin.
      if (open.type === 'beforeunload') page.navigation.enter(accept ? 'asked' : 'done');
      await page.dialogs.answer(accept, text);
      if (open.type === 'beforeunload' && !action.wasShown)
        await giveFocusBack(await chrome.tabs.get(page.tabId), false);
    });
  },
};
