import { attribute, matches, tagOf, visibleText } from '../dom.ts';
import { LONGEST_NAME, type Entry } from '../entry.ts';
import { idOf, type Look } from '../ids.ts';
import { quote, shorten, squash } from '../text.ts';
import { hintOf } from './hint.ts';
import { nameOf } from './name.ts';
import { isControlRole } from './role-kinds.ts';
import { roleOf } from './roles.ts';
import { statesOf } from './states.ts';

export function describeControl(element: Element, role: string, look?: Look): Entry {
  const { text, unsure } = nameOf(element, role);
  const entry: Entry = { depth: 0, role, id: idOf(element, look) };
  if (text) entry.name = shorten(text, LONGEST_NAME);
  else entry.hint = hintOf(element);
  const states = statesOf(element, role);
  if (states) entry.states = states;
  const claimed = attribute(element, 'role');
  // Chrome drops a role such as option that lacks its parent, and knows what a custom element says of itself.
  const isRoleInDoubt = claimed !== null && (claimed !== role || matches(element, 'summary, select, [aria-owns]'));
  if (unsure || isRoleInDoubt) entry.unsure = true;
  return entry;
}

/** The words that a person would use for something that has no role. */
export const captionOf = (element: Element, length = 80): string =>
  shorten(nameOf(element, '').text || squash(visibleText(element).slice(0, 1000)), length);

/** Any element as one line, with a ref. */
export function describe(element: Element): Entry {
  const role = roleOf(element);
  if (isControlRole(role)) return describeControl(element, role);
  const name = captionOf(element, LONGEST_NAME);
  return { depth: 0, role: role || 'text', id: idOf(element), ...(name ? { name } : { hint: hintOf(element) }) };
}

/** Any element in a few words, for a message. */
export function mention(element: Element): string {
  const role = roleOf(element);
  const name = isControlRole(role) ? nameOf(element, role).text : captionOf(element);
  const label = name || hintOf(element);
  return [role || tagOf(element), label && quote(label, 60)].filter(Boolean).join(' ');
}
