import type { Choice } from '../page/input/options.ts';
import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Action } from './action.ts';
import { aim } from './aim.ts';
import { click } from './click.ts';
import { insertText, pressKey, selectAll } from './input/keyboard.ts';
import { refuseIfLocked, type LocatedField } from './write.ts';

/** How far a list that draws only some of its rows is searched. */
const MOST_SCROLLS = 200;

const wordsOf = (choice: Choice) => ('label' in choice ? choice.label : 'value' in choice ? choice.value : '');

async function chooseNative(action: Action, select: LocatedField, choices: Choice[]): Promise<string[]> {
  const { frame, id } = select;
  await action.begin(frame);
  const labels = await frame.call('selectNative', id, choices);
  action.checks.push(async () => {
    const held = await frame.call('held', id);
    if (held === undefined || held === labels.join(', ')) return;
    throw new ToolError(
      'value_rejected',
      `The page put ${select.mention} back to ${quote(held)}.`,
      'It may not allow that choice now.',
    );
  });
  return labels;
}

/** Looks among the options on show, then has the list filtered, then scrolls through it. */
async function findOption(action: Action, { frame }: LocatedField, choice: Choice) {
  let option = await frame.call('findOption', choice);
  const filterBox = option?.isExact || !wordsOf(choice) ? undefined : await frame.call('filterBox');
  if (filterBox !== undefined) {
    await action.begin(frame);
    await selectAll(action.page);
    await insertText(action.page, wordsOf(choice));
    await action.settle();
    option = await frame.call('findOption', choice);
  }
  for (
    let scrolls = 0;
    !option && scrolls < MOST_SCROLLS && (await frame.call('scrollOptions', scrolls === 0));
    scrolls++
  ) {
    await action.settle();
    option = await frame.call('findOption', choice);
  }
  return option;
}

async function close(action: Action, dropdown: LocatedField): Promise<void> {
  const { frame } = dropdown;
  if (!(await frame.call('isPopup'))) return;
  const ways = [
    () => pressKey(action.page, 'Escape'),
    () => click(action, dropdown).catch(() => {}),
    () => pressKey(action.page, 'Tab'),
  ];
  for (const way of ways) {
    if (action.hasNavigated || !(await frame.call('isDropdownOpen'))) return;
    await action.begin(frame);
    await way();
    await action.settle();
  }
}

async function chooseCustom(action: Action, dropdown: LocatedField, choices: Choice[]): Promise<string[]> {
  const { frame, id } = dropdown;
  await action.begin(frame);
  await frame.call('studyDropdown', id);
  const picked: { label: string; isMarked: boolean }[] = [];
  for (const choice of choices) {
    if (!(await frame.call('isDropdownOpen'))) {
      await click(action, dropdown, { purpose: dropdown.kind === 'text' ? 'field' : 'press' });
      await action.settle();
    }
    const option = await findOption(action, dropdown, choice);
    if (!option) return frame.call('refuseChoice', choice).finally(() => close(action, dropdown));
    if (!option.chosen) await click(action, { frame, id: option.id }, { isLast: choice === choices.at(-1) });
    await action.settle();
    if (action.hasNavigated) return [...picked.map(({ label }) => label), option.label];
    picked.push({ label: option.label, isMarked: await frame.call('isOptionChosen', option.id) });
  }
  await close(action, dropdown);
  for (const { label, isMarked } of picked) {
    if (isMarked || action.hasNavigated || (await frame.call('showsChoice', label))) continue;
    throw new ToolError(
      'no_effect',
      `${quote(label)} was clicked, but ${dropdown.mention} does not show it as chosen.`,
      'See what changed.',
    );
  }
  return picked.map(({ label }) => label);
}

/** Picks options of a native select or a custom dropdown. Returns their labels. */
export async function choose(action: Action, dropdown: LocatedField, choices: Choice[]): Promise<string[]> {
  const isNative = dropdown.kind === 'select';
  if (dropdown.lock === 'disabled' || isNative) refuseIfLocked(dropdown);
  const { facts } = await aim(action.page, dropdown, 'field');
  await action.page.gate.beforeInput(facts, { kind: 'write', text: choices.map(wordsOf).join(', ') });
  return (isNative ? chooseNative : chooseCustom)(action, dropdown, choices);
}
