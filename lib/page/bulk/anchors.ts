import type { Anchor } from '../../protocol/workflow.ts';
import { captionOf } from '../controls/describe.ts';
import { hintOf } from '../controls/hint.ts';
import { identify } from '../controls/identity.ts';
import { labelsOf, nameOf } from '../controls/name.ts';
import { isControlRole } from '../controls/role-kinds.ts';
import { roleOf } from '../controls/roles.ts';
import { isSecretField } from '../controls/secrets.ts';
import { attribute, closest, isRendered, lineage, matches, plain, queryAll, tagOf } from '../dom.ts';
import { elementOf, idOf } from '../ids.ts';
import { formOf } from '../input/facts.ts';
import { searchApi } from '../search.ts';
import { shorten, squash } from '../text.ts';
import { walkWhole } from '../view.ts';
import { kindOf, likeness } from './likeness.ts';

const HEADINGS = 'legend, h1, h2, h3, h4, h5, h6, [role=heading]';
const RECORDS = 'tr, li, article, [role=row], [role=listitem]';
const SIBLINGS_SEARCHED = 40;

function sectionOf(element: Element): string {
  for (const at of lineage(element)) {
    let before = plain(at).previousElementSibling;
    for (let count = 0; before && count < SIBLINGS_SEARCHED; count++, before = plain(before).previousElementSibling) {
      if (matches(before, HEADINGS)) return shorten(squash(before.textContent), 80);
    }
  }
  return '';
}

function pathOf(element: Element): string {
  const form = matches(element, 'button:not([type=button]), [type=submit]') ? formOf(element) : undefined;
  const address = attribute(element, 'href') ?? (form && attribute(form, 'action'));
  const url = address && !address.startsWith('#') ? URL.parse(address, document.baseURI) : null;
  return url?.protocol.startsWith('http') ? shorten(url.pathname + url.search, 200) : '';
}

/** Runs ahead of every action, so it compares markup where a walk of the page would compare names. */
function hasTwin(element: Element): boolean {
  const label = (one: Element) => labelsOf(one)[0]?.textContent ?? attribute(one, 'placeholder');
  const look = (one: Element) =>
    attribute(one, 'aria-label') ??
    label(one) ??
    (plain(one).textContent.trim() || attribute(one, 'value') || attribute(one, 'class'));
  const own = look(element);
  const root = plain(element).getRootNode() as Document | ShadowRoot;
  const kin = [...root.querySelectorAll(CSS.escape(tagOf(element)))];
  const isTwin = (other: Element) =>
    plain(other).childElementCount === plain(element).childElementCount && look(other) === own && isRendered(other);
  return kin.some((other) => other !== element && isTwin(other));
}

function featuresOf(element: Element): Anchor {
  const role = roleOf(element) || 'text';
  // A custom dropdown often has no name, and goes by the words on it.
  const hasCaption = !isControlRole(role) || (role === 'combobox' && !matches(element, 'input, select, textarea'));
  const name = hasCaption ? captionOf(element) : shorten(nameOf(element, role).text, 200);
  const features = {
    name,
    hint: name ? '' : hintOf(element),
    type: isSecretField(element) ? 'password' : element instanceof HTMLInputElement && element.type,
    origin: isSecretField(element) && location.origin,
    field: attribute(element, 'name'),
    id: attribute(element, 'id'),
    test_id: attribute(element, 'data-testid') ?? attribute(element, 'data-test'),
    path: pathOf(element),
    section: sectionOf(element),
  };
  return { role, ...Object.fromEntries(Object.entries(features).filter(([, value]) => value && value.length < 2000)) };
}

export function anchorOf(element: Element): Anchor {
  const anchor = featuresOf(element);
  const twins = hasTwin(element);
  const isInRecord = closest(element, RECORDS) !== undefined;
  // The only Delete button still belongs to its record, while a link's own words say which record it is.
  const needsRow = isInRecord
    ? twins || /^(?:button|checkbox)$/.test(anchor.role)
    : twins && kindOf(anchor.role) !== 'field';
  const row = needsRow ? identify(element).row : [];
  return { ...anchor, ...(twins && { twins }), ...(row.length > 0 && { row }) };
}

function candidatesFor({ role, name, type }: Anchor): Set<Element> {
  const controls = walkWhole().lines.all.flatMap(({ entry, element }) => (entry.id === undefined ? [] : element));
  const written = isControlRole(role) || !name ? [] : searchApi.search({ text: name.replace(/…$/, '') }).candidates;
  const hidden = type === 'file' ? queryAll('input[type=file]') : [];
  return new Set([
    ...controls,
    ...hidden,
    ...written.flatMap(({ entry }) => (entry.id === undefined ? [] : elementOf(entry.id))),
  ]);
}

export const anchorApi = {
  anchor: (id: number): Anchor => anchorOf(elementOf(id)),

  /** The elements that are most like it. More than one means that nothing tells them apart. */
  findLike(wanted: Anchor): { ids: number[]; score: number } {
    const modal = [...document.querySelectorAll(':modal, [aria-modal=true]')].findLast(isRendered);
    const scored = [...candidatesFor(wanted)].flatMap((element) => {
      if (kindOf(roleOf(element)) !== kindOf(wanted.role)) return [];
      const seen = { ...featuresOf(element), row: wanted.row && identify(element).row };
      const score = likeness(wanted, seen);
      return score
        ? { element, path: seen.path, score: score + (modal && plain(modal).contains(element) ? 1 : 0) }
        : [];
    });
    const score = Math.max(0, ...scored.map((one) => one.score));
    const best = scored.filter((one) => one.score === score);
    // The same link, or the same form's button, above and below.
    const leadTo = ({ element }: (typeof best)[number]) => attribute(element, 'href') ?? formOf(element);
    const [first] = best;
    const areOne =
      first?.path &&
      best.every(
        (one) => leadTo(one) === leadTo(first) && attribute(one.element, 'value') === attribute(first.element, 'value'),
      );
    return { ids: (areOne ? [first] : best).map(({ element }) => idOf(element)), score };
  },
};
