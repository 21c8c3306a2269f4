import { isControlRole } from '../page/controls/role-kinds.ts';
import { labelOf } from '../page/entry.ts';
import type { Search } from '../page/search.ts';
import { bare, fold } from '../page/text.ts';
import type { Line } from './line.ts';

const TYPED_INTO = ['textbox', 'searchbox', 'combobox', 'spinbutton', 'date', 'datetime', 'inputtime'];
const FIELD_ROLES = [...TYPED_INTO, 'listbox', 'checkbox', 'radio', 'switch', 'slider', 'colorwell'];
/** Roles that callers take for one another. */
const ROLE_FAMILIES = [
  TYPED_INTO,
  ['button', 'clickable', 'disclosuretriangle'],
  ['checkbox', 'switch'],
  ['image', 'img'],
  ['combobox', 'listbox'],
];

/** How well words fit a name; lower is better. */
export const FIT = { same: 0, sameButForCase: 1, sameButForPunctuation: 2, wholeWords: 3, part: 4 };

function fitOf(label: string, wanted: string): number | undefined {
  if (label === wanted) return FIT.same;
  const [own, sought] = [fold(label), fold(wanted)];
  if (own === sought) return FIT.sameButForCase;
  // "Email *" and "Email:" are "Email", but "1.5" is not "15".
  const trimmed = (text: string) => text.replace(/^[\s*:]+|[\s*:….]+$/g, '');
  if (trimmed(own) === trimmed(sought) || (!/\d/.test(sought) && bare(sought) && bare(own) === bare(sought)))
    return FIT.sameButForPunctuation;
  const at = own.indexOf(sought);
  if (at < 0) return undefined;
  // Chinese and Japanese have no spaces to part words.
  const joins = (a = '', b = '') => /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]{2}$/u.test(a + b);
  return joins(own[at - 1], sought[0]) || joins(sought.at(-1), own[at + sought.length]) ? FIT.part : FIT.wholeWords;
}

function roleFit(role = '', wanted: string | undefined): number | undefined {
  const [own, sought] = [role.toLowerCase(), wanted?.toLowerCase()];
  if (!sought || own === sought) return 0;
  return ROLE_FAMILIES.some((family) => family.includes(own) && family.includes(sought)) ? 1 : undefined;
}

export interface Ranked<T> {
  item: T;
  fit: number;
  /** Matches with equal scores are equally good; lower is better. */
  score: number;
}

/** The lines that match, best first. `wantsField` puts a field ahead of a button or a heading with a closer name. */
export function rankMatches<T extends { line: Line; inert: boolean }>(
  items: T[],
  search: Search,
  wantsField = false,
): Ranked<T>[] {
  const wanted = search.name ?? search.text;
  const ranked = items.flatMap((item) => {
    const { role = '', hidden } = item.line;
    const fit = wanted === undefined ? FIT.same : fitOf(labelOf(item.line), wanted);
    const byRole = roleFit(role, search.role);
    if (fit === undefined || byRole === undefined) return [];
    const isField = FIELD_ROLES.includes(role.toLowerCase());
    const kind = isControlRole(role) ? 0 : /^(?:clickable|draggable|droptarget|scroller)$/.test(role) ? 1 : 2;
    const isLoose = fit >= FIT.wholeWords;
    const order = [
      fit === FIT.part,
      item.inert,
      wantsField && !isField,
      search.name !== undefined && kind === 2,
      isLoose,
      Boolean(hidden),
      byRole,
      kind,
      fit,
    ];
    return { item, fit, score: order.reduce<number>((score, part) => score * 8 + Number(part), 0) };
  });
  return ranked.sort((a, b) => a.score - b.score);
}
