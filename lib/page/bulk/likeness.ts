import type { Anchor } from '../../protocol/workflow.ts';
import { bare, fold } from '../text.ts';

const FIELD_ROLES = /box$|^(?:slider|spinbutton|Date|DateTime|InputTime|ColorWell)$/;
const TOGGLE_ROLES = /checkbox$|radio$|^switch$/;
const LASTING = ['test_id', 'field', 'id', 'path'] as const;

/** A link may become a button, but a button never stands in for a field. */
export const kindOf = (role: string): 'toggle' | 'field' | 'press' =>
  TOGGLE_ROLES.test(role) ? 'toggle' : FIELD_ROLES.test(role) ? 'field' : 'press';

const isSame = (a?: string, b?: string) => Boolean(a && b) && (bare(a ?? '') || a) === (bare(b ?? '') || b);
const isSameName = (a = '', b = '') => isSame(a, b) && a.match(/\d+/g)?.join() === b.match(/\d+/g)?.join();
const letters = (text = '') => bare(text).replace(/\d/g, '');

/** Whether a lasting attribute proves it the same, though its name has changed a little or it has none. */
function isReworded(wanted: Anchor, seen: Anchor): boolean {
  const shares = (...keys: (typeof LASTING)[number][]) => keys.some((key) => wanted[key] && wanted[key] === seen[key]);
  if (!wanted.name) return !seen.name && shares('test_id', 'field', 'id');
  const [before, now] = [letters(wanted.name), letters(seen.name)];
  const kind = kindOf(wanted.role);
  // Only a count may change in what is pressed, as in "Issues 12". Other words may mean another deed.
  if (kind !== 'field') return kind === 'press' && before === now && shares('id', 'path');
  // A custom dropdown is often named by its value.
  const isNamedByValue = wanted.role === 'combobox' && !wanted.field;
  return shares('test_id', 'field', 'id') && (isNamedByValue || before.includes(now) || now.includes(before));
}

/** How much of the record is there. Its first text says which record it is. */
function rowShare(wanted: string[], seen: string[] = []): number {
  const texts = new Set(seen.map(fold));
  const there = wanted.map((piece) => texts.has(fold(piece)));
  return there[0] ? there.filter(Boolean).length / wanted.length : 0;
}

/** 0 unless `seen` may be the element that was saved. A higher figure means more features in common. */
export function likeness(wanted: Anchor, seen: Anchor): number {
  if (kindOf(wanted.role) !== kindOf(seen.role)) return 0;
  if ((wanted.type === 'password') !== (seen.type === 'password')) return 0;
  const lasting = LASTING.filter((key) => wanted[key] && wanted[key] === seen[key]).length;
  const isNamed = isSameName(wanted.name ?? wanted.hint, seen.name ?? seen.hint);
  if (!isNamed && !isReworded(wanted, seen)) return 0;
  const row = wanted.row?.length ? rowShare(wanted.row, seen.row) : 1;
  const isInSection = (wanted.section ?? '') === (seen.section ?? '');
  if (
    row <= 0.5 ||
    (wanted.twins && !wanted.row?.length && !isInSection && !(wanted.field && wanted.field === seen.field))
  )
    return 0;
  return (isNamed ? 8 : 1) + row * 8 + (isInSection ? 3 : 0) + lasting * 2 + Number(wanted.role === seen.role);
}
