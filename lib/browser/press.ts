import { ToolError } from '../protocol/errors.ts';
import type { Action } from './action.ts';
import { pressChord } from './input/keyboard.ts';
import { spell, type Chord } from './input/keys.ts';
import type { Located } from './locate.ts';

/** The browser refuses an invalid form with a bubble that is no part of the page, so no change would show it. */
export function refuseIfInvalid(action: Action, { frame, id }: Located): void {
  action.checks.push(async () => {
    const problem = await frame.call('validationProblem', id);
    if (problem)
      throw new ToolError(
        'value_rejected',
        `The form was not submitted. ${problem}`,
        'Correct that field and submit again.',
      );
  });
}

/** The action's last input: a key or a chord, on the element that has the focus. */
export async function press(action: Action, focused: Located, chord: Chord): Promise<void> {
  const { page } = action;
  const facts = await focused.frame.call('facts', focused.id);
  await page.gate.beforeInput(facts, { kind: 'key', key: spell(chord) });
  await action.begin(focused.frame);
  action.isCommitted = true;
  await pressChord(page, chord);
  if (chord.key.key === 'Enter' && facts.form) refuseIfInvalid(action, focused);
}
