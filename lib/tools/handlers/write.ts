import type { Action } from '../../browser/action.ts';
import { choose } from '../../browser/choose.ts';
import { click } from '../../browser/click.ts';
import { namedKey } from '../../browser/input/keys.ts';
import { describeLocated, focusedElement, hasTarget, type Located } from '../../browser/locate.ts';
import { press, refuseIfInvalid } from '../../browser/press.ts';
import { setField } from '../../browser/set-field.ts';
import { upload } from '../../browser/upload.ts';
import { appendText, fieldOf, fillText, replacePassage, type LocatedField } from '../../browser/write.ts';
import type { Choice } from '../../page/input/options.ts';
import { hasCode, ToolError } from '../../protocol/errors.ts';
import type { pageActActions } from '../../protocol/specs/page-act.ts';
import type { Target } from '../../protocol/target.ts';
import type { ActionContext } from '../context.ts';
import type { Handlers } from '../handler.ts';
import { interact, pick } from '../interact.ts';

type Actions = Pick<
  typeof pageActActions,
  'fill' | 'type' | 'input_enter' | 'replace_text' | 'select_option' | 'fill_form' | 'upload'
>;

const ENTER = { modifiers: 0, key: namedKey('Enter') };

/** Has the reply list the element, even if it has not changed. */
export const showLine = (action: Action, element: Located): void =>
  void action.shown.push(() => describeLocated(action.page, element));

async function pickField(context: ActionContext, action: Action, target: Target): Promise<LocatedField> {
  return fieldOf(await pick(context, action, target, { wantsField: true }));
}

/** For text that may as well go where the focus is. */
const pickFieldOrFocused = async (context: ActionContext, action: Action, target: Target) =>
  hasTarget(target) ? pickField(context, action, target) : fieldOf(await focusedElement(action.page));

/** What was written is checked before it is sent, since sending may clear it. */
async function confirmWrites(action: Action): Promise<void> {
  for (const check of action.checks.splice(0)) await check();
}

async function submit(context: ActionContext, action: Action, last: LocatedField, how: true | string): Promise<void> {
  await action.settle();
  await confirmWrites(action);
  const [id] = how === true ? await last.frame.call('submitters', last.id) : [];
  const button =
    how === true
      ? id !== undefined && { frame: last.frame, id }
      : await pick(context, action, /^e\d+$/.test(how) ? { ref: how } : { name: how });
  if (button) {
    await click(action, button, { isLast: true });
    return refuseIfInvalid(action, button);
  }
  if (last.kind !== 'text' || last.multiline) {
    throw new ToolError(
      'not_found',
      'The fields are filled, but they have no submit button.',
      'Click the button that sends them.',
    );
  }
  await press(action, last, ENTER);
}

export const writeHandlers: Handlers<Actions> = {
  fill: ({ text, ...target }, context) =>
    interact(context, async (action) => {
      const field = await pickField(context, action, target);
      const isChosen = ['select', 'dropdown', 'toggle'].includes(field.kind);
      await (isChosen ? setField(action, field, text, context.caller.files) : fillText(action, field, text));
      if (field.kind !== 'rich' && field.kind !== 'code') showLine(action, field);
    }),

  type: ({ text, ...target }, context) =>
    interact(context, async (action) =>
      appendText(action, await pickFieldOrFocused(context, action, target), text, 'keys'),
    ),

  input_enter: ({ text, ...target }, context) =>
    interact(context, async (action) => {
      const field = await pickField(context, action, target);
      await fillText(action, field, text);
      action.checks.length = 0;
      await press(action, field, ENTER);
    }),

  replace_text: ({ find, text, ...target }, context) =>
    interact(context, async (action) =>
      replacePassage(action, await pickFieldOrFocused(context, action, target), find, text),
    ),

  select_option: ({ label, value, index, labels, ...target }, context) =>
    interact(context, async (action) => {
      const one: Choice | undefined =
        label !== undefined ? { label } : value !== undefined ? { value } : index !== undefined ? { index } : undefined;
      const choices = labels?.map((label) => ({ label })) ?? (one && [one]);
      if (!choices) throw new ToolError('invalid_input', 'No option was named.', 'Give label, labels, value or index.');
      action.data.selected = await choose(action, await pickField(context, action, target), choices);
    }),

  fill_form: ({ fields, submit: how }, context) =>
    interact(context, async (action) => {
      let last: LocatedField | undefined;
      for (const [index, { value, ...target }] of fields.entries()) {
        const fillOne = async () => {
          last = await pickField(context, action, target);
          await setField(action, last, value, context.caller.files);
          if (!how) showLine(action, last);
          // One choice often decides what the next field offers.
          if (last.kind !== 'text' && action.page.traffic.isBusy) await action.settle();
        };
        await fillOne()
          .catch(async (error: unknown) => {
            if (!last || !hasCode(error, 'not_found', 'disabled')) throw error;
            await action.settle();
            await fillOne();
          })
          .catch((error: unknown) => {
            const { code, message, hint, text } = ToolError.from(error);
            const state = `${index ? 'The fields before it are filled' : 'No field is filled'}${how ? ', and nothing was submitted' : ''}.`;
            throw new ToolError(code, `Field ${index + 1} of ${fields.length}: ${message} ${state}`, hint, text);
          });
      }
      if (how && last) await submit(context, action, last, how);
    }),

  upload: ({ files: paths, ...target }, context) =>
    interact(context, async (action) => {
      const files = await Promise.all(paths.map((path) => context.caller.files.read(path)));
      await upload(action, await pick(context, action, target), files);
      action.data.uploaded = files.map(({ name }) => name);
    }),
};
