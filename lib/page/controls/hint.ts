import { attribute, lineage, matches, plain, visibleText } from '../dom.ts';
import { bare, shorten, squash } from '../text.ts';

/** Words in class names that say how a thing is styled, not what it is. */
const STYLE_WORDS =
  /^(?:btn|button|icons?|ico|svg|img|fa[srlb]?|fw|bi|mdi|glyphicon|octicon|codicon|lucide|material|ui|js|css|tw|sm|md|lg|xl|xs|flex|inline|block|wrapper|container|inner|item|primary|secondary|default|form|control|png|jpe?g|gif|webp|solid|outlined?|regular|text|rounded|absolute|relative|cursor|pointer)$/;

const FIELDS = 'select, textarea, [contenteditable], [role=combobox], input:not([type=checkbox], [type=radio])';

function tellingWords(source: string | null | undefined): string[] {
  const words = (source ?? '').replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return words.split(/[^\p{L}\p{N}]+/u).filter((word) => /^\p{L}{2,}$/u.test(word) && !STYLE_WORDS.test(word));
}

function fromMarkup(element: Element): string {
  const icon = (!matches(element, FIELDS) && plain(element).querySelector('svg, img, i, [class*=icon]')) || element;
  // In a drawing, the group around a lone shape says which of its kind it is.
  const group = matches(element, 'g > :only-child') ? attribute(plain(element).parentElement ?? element, 'class') : '';
  const use = plain(icon).querySelector('use');
  const sources = [
    attribute(element, 'data-tooltip') ??
      attribute(element, 'data-tooltip-content') ??
      attribute(element, 'data-title'),
    (use?.getAttribute('href') ?? use?.getAttribute('xlink:href'))?.split('#').pop(),
    attribute(icon, 'data-icon'),
    attribute(element, 'data-testid'),
    attribute(element, 'name'),
    icon === element ? '' : attribute(icon, 'class'),
    attribute(icon, 'src')?.startsWith('data:') ? '' : attribute(icon, 'src')?.split(/[?#]/)[0]?.split('/').pop(),
    attribute(element, 'id'),
    `${attribute(element, 'class') ?? ''} ${group ?? ''}`,
    attribute(element, 'href')?.split(/[?#]/)[0]?.split('/').findLast(Boolean),
  ];
  // Every field is an input, but not every port of a diagram.
  const tells = (word: string) => word !== 'input' || element instanceof SVGElement;
  const words = sources.map((source) => tellingWords(source).filter(tells)).find((found) => found.length) ?? [];
  return [...new Set(words)].slice(-4).join(' ');
}

/** The text that people read as a field's label: the cell or the words just before it. */
function fromNeighbour(field: Element): string {
  for (const at of lineage(field).take(3)) {
    const previous = plain(at).previousSibling;
    const before = previous instanceof Text && previous.data.trim() ? previous : plain(at).previousElementSibling;
    if (before instanceof Element && (matches(before, 'input, select, textarea') || !plain(before).checkVisibility()))
      break;
    const text = before && squash(before instanceof Element ? visibleText(before) : before.data);
    if (text && !bare(text)) continue;
    if (text) return text.length <= 60 ? text : '';
  }
  return '';
}

/** The row's header, when a table lays out the form. */
function fromRow(field: Element): string {
  const header = field.closest('tr')?.cells[0];
  if (!header || header.contains(field)) return '';
  const text = squash(header.innerText);
  const kind = field instanceof HTMLSelectElement && field.closest('tr')?.querySelector('input, textarea');
  return text && text.length <= 60 ? (kind ? `${text} ${fromMarkup(field).split(' ')[0]}` : text) : '';
}

/** Something to tell a nameless control by. */
export function hintOf(element: Element): string {
  // A custom dropdown goes by the words on it, which follow it in a snapshot.
  if (matches(element, '[role=combobox]:not(input, select, textarea)') && visibleText(element).trim()) return '';
  const beside = matches(element, FIELDS) ? fromRow(element) || fromNeighbour(element) : '';
  return shorten(beside || fromMarkup(element), 60);
}
