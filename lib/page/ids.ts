import { ToolError } from '../protocol/errors.ts';
import { identify, type RowCache } from './controls/identity.ts';
import { isAsShown, isSameThing, type Identity } from './controls/record.ts';
import { plain } from './dom.ts';
import { quote } from './text.ts';

interface Known {
  id: number;
  element: WeakRef<Element>;
  /** At the last look. */
  identity?: Identity;
  /** When the caller last heard of it. */
  shown?: Identity;
}

let byElement = new WeakMap<Element, Known>();
const byId = new Map<number, Known>();
const collected = new FinalizationRegistry<Known>((known) => byId.get(known.id) === known && byId.delete(known.id));

/** `token` names this showing of the document; `count` is how many ids it has given out. */
export const numbering = { token: '', count: 0 };

/** A page that comes back from the back-forward cache must not answer to its old refs. */
export function startNumbering(): void {
  byElement = new WeakMap();
  byId.clear();
  Object.assign(numbering, { token: crypto.getRandomValues(new BigUint64Array(1)).toString(), count: 0 });
}

function register(element: Element, identity?: Identity): number {
  const known = { id: numbering.count++, element: new WeakRef(element), identity, shown: identity };
  byElement.set(element, known);
  byId.set(known.id, known);
  collected.register(element, known);
  return known.id;
}

/** How much of a look reaches the caller: all of it, only what differs from the look before, or nothing. */
export type Told = 'all' | 'changes' | 'nothing';

/** One pass over many elements. */
export interface Look {
  rows: RowCache;
  told: Told;
}

/** The element's id, which is new if the element has come to show another record. */
export function idOf(element: Element, { rows, told }: Look = { rows: new Map(), told: 'all' }): number {
  const known = byElement.get(element);
  if (element instanceof HTMLIFrameElement) return known?.id ?? register(element);
  const identity = identify(element, rows);
  if (!known || (known.identity && !isSameThing(known.identity, identity))) return register(element, identity);
  if (told === 'all' || (told === 'changes' && identity.own !== known.identity?.own)) known.shown = identity;
  known.identity = identity;
  return known.id;
}

const stale = (cause: string) =>
  new ToolError('stale_ref', cause, 'Nothing was done to it. Use find or snapshot for a fresh ref.');

/** For an element that the action under way has already checked, and may since have changed or removed. */
export const heldElement = (id: number): Element | undefined => byId.get(id)?.element.deref();

export function elementOf(id: number): Element {
  const element = heldElement(id);
  if (!element || !plain(element).isConnected) throw stale('That element is no longer on the page.');
  return element;
}

/** The element, provided that it still is what the caller was shown. */
export function verifiedElement(id: number): Element {
  const element = elementOf(id);
  const { identity, shown } = byId.get(id) ?? {};
  const now = identify(element);
  if (byElement.get(element)?.id !== id || (identity && shown && !isAsShown({ ...identity, own: shown.own }, now))) {
    throw stale(`That element now shows something else: ${quote([now.own, ...now.row].join(' ').trim())}.`);
  }
  return element;
}
