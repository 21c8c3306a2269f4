import type { FileAccess } from '../protocol/caller.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Action } from './action.ts';
import { choose } from './choose.ts';
import { click } from './click.ts';
import { upload } from './upload.ts';
import { fillText, refuseIfLocked, type LocatedField } from './write.ts';

export type FieldValue = string | number | boolean | string[];

async function setToggle(action: Action, toggle: LocatedField, value: FieldValue): Promise<void> {
  const { frame, id, mention } = toggle;
  const word = String(value).trim().toLowerCase();
  const wanted = /^(?:true|on|yes|y|1|x|checked)$/.test(word);
  if (!wanted && !/^(?:false|off|no|n|0|unchecked|)$/.test(word)) {
    throw new ToolError(
      'invalid_input',
      `${mention} takes true or false.`,
      'For a radio group, target the option itself with value true.',
    );
  }
  if ((await frame.call('isChecked', id)) !== wanted) {
    refuseIfLocked(toggle);
    if (toggle.type === 'radio' && !wanted)
      throw new ToolError('invalid_input', `${mention} cannot be unchecked.`, 'Check another in its group.');
    await click(action, toggle);
  }
  await action.begin(frame);
  action.checks.push(async () => {
    if ((await frame.call('isChecked', id)) !== !wanted) return;
    throw new ToolError(
      'value_rejected',
      `${mention} was clicked, but is ${wanted ? 'not' : 'still'} checked.`,
      'The page may not allow it now.',
    );
  });
}

/** A box with suggestions takes free text too, unless the page offers the value as an option. */
async function fillOrPick(action: Action, field: LocatedField, text: string): Promise<void> {
  const { frame } = field;
  await frame.call('studyDropdown', field.id);
  await fillText(action, field, text);
  await action.settle();
  const option = await frame.call('findOption', { label: text });
  if (!option) return;
  // The pick may move the text out of the box.
  action.checks.pop();
  await click(action, { frame, id: option.id });
  await action.settle();
}

/** Sets any kind of field to a value. */
export async function setField(
  action: Action,
  field: LocatedField,
  value: FieldValue,
  files: FileAccess,
): Promise<void> {
  const values = Array.isArray(value) ? value : [String(value)];
  const isChoice =
    field.kind === 'select' || field.kind === 'dropdown' || (field.picksFromList && field.lock === 'read-only');
  if (field.kind === 'toggle') return setToggle(action, field, value);
  if (field.kind === 'file' || (field.kind === 'other' && (await field.frame.call('isDropzone', field.id)))) {
    return upload(action, field, await Promise.all(values.map((path) => files.read(path))));
  }
  if (isChoice || Array.isArray(value) || field.kind === 'other')
    return void (await choose(
      action,
      field,
      values.map((label) => ({ label })),
    ));
  return (field.picksFromList && value !== '' ? fillOrPick : fillText)(action, field, String(value));
}
