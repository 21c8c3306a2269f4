import { nameOf } from '../controls/name.ts';
import { roleOf } from '../controls/roles.ts';
import { attribute, closest, isDisabled, isRendered, lineage, matches, plain, queryAll } from '../dom.ts';
import { bare, fold } from '../text.ts';

const CONTROLS =
  'a, button, [role=button], [role=link], input[type=submit], input[type=button], [class*=next i]:not(:has(a, button))';
const NEXT =
  /^(?:(?:go to (?:the )?)?next(?: page| \d+| results)?|older(?: posts| entries)?|(?:load|show|view|see) (?:\d+ )?more(?: \w+)?|more results|下一[页頁]|加载更多|次へ|다음|weiter|nächste(?: seite)?|suivante?|siguiente|próxim[ao])$/;
const PAGER = 'nav, [class*=pagin i], [class*=pager i], [class*=pages i]';
const CURRENT = '[aria-current]:not([aria-current=false]), .active, .current, .selected';

const labelOf = (control: Element) => fold(nameOf(control, roleOf(control) || 'button').text);

function isNext(control: Element): boolean {
  const label = labelOf(control);
  const words = label.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
  if (matches(control, '[rel~=next]') || NEXT.test(words)) return true;
  const isInPager = closest(control, PAGER) !== undefined;
  return (
    isInPager &&
    !words &&
    (/^[›>→❯]$/.test(label) || /next/i.test(`${attribute(control, 'class')} ${control.parentElement?.className}`))
  );
}

/** In a pager that has only numbers, the one after the current page's. */
function isNextNumber(control: Element): boolean {
  const pager = /^\d+$/.test(labelOf(control)) && control.parentElement && closest(control.parentElement, PAGER);
  const current = pager && (pager.querySelector(CURRENT) ?? pager.parentElement?.querySelector(CURRENT));
  return Boolean(current && Number(current.textContent.replace(/\D/g, '')) + 1 === Number(labelOf(control)));
}

const isSpent = (control: Element) =>
  isDisabled(control) ||
  matches(control, '[class*=disabled i]:not([class*="disabled:"]), li[class*=disabled i] > *') ||
  (control instanceof HTMLAnchorElement &&
    control.href === location.href &&
    !attribute(control, 'href')?.startsWith('#'));

/** The control that shows more of this list: of those outside its rows, the nearest. `spent` is one that is disabled. */
export function findNext(
  holder: Element,
  isRow: (element: Element) => boolean,
  name?: string,
): Element | 'spent' | undefined {
  const isNamed = (control: Element) =>
    bare(name ?? '') ? bare(labelOf(control)) === bare(name ?? '') : labelOf(control) === fold(name ?? '');
  const controls = queryAll(CONTROLS).filter((control) => !lineage(control).some(isRow) && isRendered(control));
  const tests = name ? [isNamed] : [isNext, isNextNumber];
  const found = tests.map((test) => controls.filter(test)).find((list) => list.length > 0) ?? [];
  for (const around of lineage(holder)) {
    const near = found.filter((control) => lineage(control).some((at) => at === around));
    // A wizard's Next sends its form, and a carousel's turns no page of ours.
    const fitting = name
      ? near
      : near.filter(
          (control) =>
            !closest(control, '[class*=carousel i], [class*=slider i], [class*=swiper i]') && !sendsForm(control),
        );
    if (fitting.length > 0) return fitting.findLast((control) => !isSpent(control)) ?? 'spent';
  }
  return undefined;
}

function sendsForm(control: Element): boolean {
  const form = matches(control, 'button:not([type=button]), [type=submit]') && closest(control, 'form');
  return form instanceof HTMLFormElement && plain(form).method === 'post' && !closest(control, PAGER);
}
