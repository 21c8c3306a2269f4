import { ToolError } from '../../protocol/errors.ts';
import { mention } from '../controls/describe.ts';
import {
  attribute,
  boxOf,
  closest,
  contains,
  focusedElement,
  isRendered,
  lineage,
  matches,
  plain,
  queryAll,
  visibleText,
} from '../dom.ts';
import { elementOf, heldElement, idOf } from '../ids.ts';
import { bare, fold, quote, shorten, squash } from '../text.ts';
import { scrolls } from '../walk/sight.ts';
import { announceChange, heldText } from './fields.ts';

export type Choice = { label: string } | { value: string } | { index: number };

const OPTIONS = '[role=option], [role^=menuitem], [role=treeitem]';
const ITEMS = `${OPTIONS}, li, a, label, [data-value], [class*=item], [class*=option]`;
const CHOSEN = '[aria-selected=true], [aria-checked=true], .checked, :has(:checked)';
const LISTED_IN_ERRORS = 30;

const nameChoice = (choice: Choice) =>
  'index' in choice ? `at index ${choice.index}` : quote('label' in choice ? choice.label : choice.value);

/** The same label wins over the same value, and that over the one label that starts with or holds the words. */
function choose<T>(
  items: T[],
  choice: Choice,
  labelOf: (item: T) => string,
  valueOf: (item: T) => string | null,
): T | undefined {
  if ('index' in choice) return items[choice.index];
  const wanted = 'label' in choice ? choice.label : choice.value;
  const byValue = items.find((item) => valueOf(item) === wanted);
  if ('value' in choice && byValue) return byValue;
  const labels = items.map((item) => ({ item, label: labelOf(item) }));
  const words = (text: string) =>
    ` ${fold(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const partial = labels.filter(({ label }) => bare(wanted) && words(label).includes(words(wanted)));
  const exact =
    labels.find(({ label }) => squash(label) === wanted) ??
    labels.find(({ label }) => [label, label.trim().split('\n')[0] ?? ''].some((text) => fold(text) === fold(wanted)));
  return exact?.item ?? byValue ?? (partial.length === 1 ? partial[0]?.item : undefined);
}

function missing(choice: Choice, owner: Element, labels: string[]): ToolError {
  const listed = labels
    .slice(0, LISTED_IN_ERRORS)
    .map((label) => shorten(squash(label), 60))
    .join(' | ');
  const hint = labels.length
    ? `It offers: ${listed}${labels.length > LISTED_IN_ERRORS ? ' | …' : ''}`
    : 'No list of options opened.';
  return new ToolError('not_found', `${mention(owner)} has no single option ${nameChoice(choice)}.`, hint);
}

const isShown = (element: Element) => isRendered(element) && boxOf(element).height > 1;
const leaves = (items: Element[]) => {
  const holders = new Set(items.flatMap((item) => plain(item).parentElement?.closest(OPTIONS) ?? []));
  return items.filter((item) => !holders.has(item));
};

/** What was on show before the dropdown was opened, and so is not among its options. */
let closedView = new Set<Element>();
let dropdown: Element | undefined;
let surroundings: Element[] = [];

function shownOptions(): Element[] {
  if (!dropdown) return [];
  const owner = dropdown;
  const root = plain(owner).getRootNode() as Document | ShadowRoot;
  const ids = [owner, focusedElement()].map(
    (at) => at && (attribute(at, 'aria-controls') ?? attribute(at, 'aria-owns')),
  );
  const lists = [
    owner,
    ...ids.flatMap((list) => list?.split(' ') ?? []).flatMap((id) => root.getElementById(id) ?? []),
  ];
  const owned = lists.flatMap((list) => queryAll(OPTIONS, list)).filter(isShown);
  if (owned.length) return owned;
  const opened = queryAll('body *, :host *').filter((element) => !closedView.has(element) && isShown(element));
  const declared = opened.filter((element) => matches(element, OPTIONS));
  if (declared.length) return leaves(declared);
  // With no roles to go by, an option is a piece of text that has just appeared, in the item around it.
  const texts = opened.filter((element) =>
    [...plain(element).childNodes].some((node) => node instanceof Text && node.data.trim()),
  );
  const itemAround = (text: Element) =>
    lineage(text)
      .take(3)
      .find((at) => !closedView.has(at) && matches(at, ITEMS)) ?? text;
  return [...new Set(texts.map(itemAround))].filter(
    (item, _, all) => !all.some((other) => other !== item && plain(item).contains(other)),
  );
}

export const optionApi = {
  /** Returns the labels picked. */
  selectNative(id: number, choices: Choice[]): string[] {
    const select = elementOf(id) as HTMLSelectElement;
    const options = [...select.options];
    if (choices.length > 1 && !select.multiple)
      throw new ToolError('invalid_input', `${mention(select)} takes one option.`, 'Give one label.');
    const picked = choices.map((choice) => {
      const option = choose(
        options,
        choice,
        ({ label }) => label,
        ({ value }) => value,
      );
      if (!option)
        throw missing(
          choice,
          select,
          options.map(({ label }) => label),
        );
      if (option.matches(':disabled'))
        throw new ToolError('disabled', `The option ${quote(option.label)} is disabled.`, 'Pick another.');
      return option;
    });
    select.focus({ preventScroll: true });
    for (const option of options) option.selected = picked.includes(option);
    announceChange(select);
    return options.filter((option) => picked.includes(option)).map(({ label }) => label);
  },

  /** Starts work on a custom dropdown. Returns whether its options are on show already. */
  studyDropdown(id: number): boolean {
    const element = elementOf(id);
    dropdown = closest(element, '[role=combobox]:not(input)') ?? element;
    surroundings = lineage(dropdown)
      .take(4)
      .filter((at) => !matches(at, 'form, main, body, html') && boxOf(at).height < 200)
      .toArray();
    const isOpen = attribute(dropdown, 'aria-expanded') === 'true';
    closedView = new Set(
      queryAll('body *, :host *').filter((one) => isShown(one) && !(isOpen && matches(one, OPTIONS))),
    );
    return optionApi.isDropdownOpen();
  },

  isDropdownOpen: (): boolean =>
    shownOptions().some((option) => !surroundings.includes(option)) &&
    attribute(dropdown ?? document.body, 'aria-expanded') !== 'false',
  /** A list that is always on show has nothing to close. */
  isPopup: (): boolean =>
    dropdown !== undefined && !matches(dropdown, '[role=listbox]:not([aria-expanded], [aria-haspopup])'),

  findOption(choice: Choice): { id: number; label: string; chosen: boolean; isExact: boolean } | undefined {
    const option = choose(
      shownOptions(),
      choice,
      visibleText,
      (one) => attribute(one, 'data-value') ?? attribute(one, 'value'),
    );
    if (!option) return undefined;
    const label = squash(visibleText(option).trim().split('\n')[0] ?? '');
    const isMultiple =
      closest(option, '[aria-multiselectable=true]') ??
      matches(option, '[aria-checked], .checked, :has([type=checkbox])');
    return {
      id: idOf(option),
      label,
      chosen: Boolean(isMultiple) && matches(option, CHOSEN),
      isExact: !('label' in choice) || fold(label) === fold(choice.label),
    };
  },

  /** The box that filters the open list, if it has the focus. */
  filterBox(): number | undefined {
    const focused = focusedElement();
    const isBox =
      focused &&
      matches(focused, 'input:read-write') &&
      dropdown &&
      (contains(dropdown, focused) || !closedView.has(focused));
    return isBox ? idOf(focused) : undefined;
  },

  /** Shows the next rows of a list that draws only some. Returns whether it moved. */
  scrollOptions(fromTop: boolean): boolean {
    const list = lineage(shownOptions()[0] ?? null)
      .take(6)
      .find((at) => !matches(at, 'body, html') && scrolls(at, getComputedStyle(at)).y);
    if (!list) return false;
    const before = list.scrollTop;
    list.scrollTo({ top: fromTop && before > 0 ? 0 : before + list.clientHeight, behavior: 'instant' });
    return list.scrollTop !== before;
  },

  refuseChoice(choice: Choice): never {
    throw missing(choice, dropdown ?? document.body, shownOptions().map(visibleText));
  },

  isOptionChosen(id: number): boolean {
    const option = heldElement(id);
    return option !== undefined && matches(option, CHOSEN);
  },

  /** Whether the closed dropdown, or the text right by it, shows the label. */
  showsChoice(label: string): boolean {
    const shown = surroundings.filter((at) => plain(at).isConnected);
    const texts = shown.flatMap((at) => [heldText(at), ...queryAll('input', at).map(heldText)]);
    return texts.some((text) => fold(text).includes(fold(label)));
  },
};
