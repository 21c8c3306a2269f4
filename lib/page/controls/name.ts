import { attribute, childrenOf, matches, plain, shadowOf, tagOf } from '../dom.ts';
import { squash, withoutGlyphs } from '../text.ts';
import { CONTROL_SELECTOR, isNamedByContent } from './role-kinds.ts';

/**
 * An accessible name, worked out here because asking Chrome costs a round trip for each element and a tree for the
 * whole page. Wherever Chrome's rules go beyond the plain cases below, `unsure` is set and Chrome has the last word.
 */
export interface Name {
  text: string;
  unsure: boolean;
}

interface Reading extends Name {
  /** The control being named, which is no part of its own label. */
  subject: Element;
}

const SILENT = new Set(['script', 'style', 'noscript', 'template']);
const PLAIN_TAGS = new Set(
  'a abbr b bdi big br button cite code del dfn div em font h1 h2 h3 h4 h5 h6 i img ins kbd label mark p s samp small span strong sub summary sup svg time tt u var wbr'.split(
    ' ',
  ),
);

function generated(element: Element, pseudo: string, reading: Reading): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === 'none' || content === 'normal' || content === '""' || style.display === 'none') return '';
  const literal = /^"([^"\\]*)"$/.exec(content)?.[1];
  if (literal === undefined || withoutGlyphs(literal).trim()) reading.unsure = true;
  return literal ?? '';
}

function cased(text: string, { textTransform }: CSSStyleDeclaration, reading: Reading): string {
  if (textTransform === 'none') return text;
  if (textTransform === 'uppercase') return text.toUpperCase();
  if (textTransform === 'lowercase') return text.toLowerCase();
  reading.unsure = true;
  return text;
}

function contentOf(element: Element, reading: Reading, style = getComputedStyle(element)): string {
  const shadow = shadowOf(element);
  if (shadow || !PLAIN_TAGS.has(tagOf(element))) reading.unsure ||= element !== reading.subject || Boolean(shadow);
  let text = generated(element, '::before', reading);
  for (const child of childrenOf(element, shadow)) {
    if (child instanceof Text) text += cased(child.data, style, reading);
    else if (child instanceof Element && child !== reading.subject) text += partOf(child, reading);
  }
  return text + generated(element, '::after', reading);
}

/** What a descendant adds to a name. */
function partOf(element: Element, reading: Reading): string {
  const tag = tagOf(element);
  if (SILENT.has(tag) || attribute(element, 'aria-hidden') === 'true') return '';
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.visibility !== 'visible') return '';
  if (tag === 'br') return ' ';
  if (matches(element, '[role], [aria-labelledby], [aria-owns], input, select, textarea')) reading.unsure = true;
  if (tag === 'select' || tag === 'textarea') return ' ';
  const alternative =
    attribute(element, 'aria-label')?.trim() ||
    (tag === 'img'
      ? attribute(element, 'alt')
      : tag === 'svg'
        ? element.querySelector('title, text')?.textContent
        : '');
  if (alternative) return ` ${alternative} `;
  const text = tag === 'svg' || tag === 'img' ? '' : contentOf(element, reading, style);
  const title = text.trim() ? '' : attribute(element, 'title');
  if (title) reading.unsure = true;
  if (style.display === 'inline' || style.display === 'contents') return title || text;
  return ` ${title || text} `;
}

function fromLabels(labels: readonly Element[], reading: Reading): string {
  return labels
    .map((label) => {
      if (!plain(label).checkVisibility() || matches(label, `[aria-label], [aria-hidden], ${CONTROL_SELECTOR}`)) {
        reading.unsure = true;
      }
      return attribute(label, 'aria-label') ?? contentOf(label, reading);
    })
    .join(' ');
}

function fromInputButton(input: HTMLInputElement, reading: Reading): string {
  if (input.type === 'image' || input.type === 'file') reading.unsure = true;
  if (input.type === 'image') return input.alt;
  if (!/^(?:button|submit|reset)$/.test(input.type)) return '';
  // The default caption is in the browser's language.
  if (!input.value) reading.unsure = true;
  return input.value || (input.type === 'button' ? '' : input.type);
}

const labelsByRoot = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();

/** An element's own `labels` searches the whole page, which for every row of a long table takes seconds. */
export function labelsOf(element: Element): HTMLLabelElement[] {
  if (!matches(element, 'input, select, textarea, button')) return [];
  const root = element.getRootNode() as ParentNode;
  // The page cannot change before our code returns.
  if (labelsByRoot.size === 0) queueMicrotask(() => labelsByRoot.clear());
  const byControl =
    labelsByRoot.get(root) ?? Map.groupBy(plain(root).querySelectorAll('label'), ({ control }) => control);
  labelsByRoot.set(root, byControl);
  return byControl.get(element) ?? [];
}

export function nameOf(element: Element, role: string): Name {
  const reading: Reading = { text: '', unsure: false, subject: element };
  const sources = [
    () =>
      fromLabels(attribute(element, 'aria-labelledby') ? (plain(element).ariaLabelledByElements ?? []) : [], reading),
    () => attribute(element, 'aria-label'),
    () => fromLabels(labelsOf(element), reading),
    () => (element instanceof HTMLInputElement ? fromInputButton(element, reading) : attribute(element, 'alt')),
    () => (isNamedByContent(role) && !(element instanceof HTMLInputElement) ? contentOf(element, reading) : ''),
    () => attribute(element, 'title'),
    () => attribute(element, 'placeholder') ?? attribute(element, 'aria-placeholder'),
  ];
  for (const source of sources) {
    const found = source();
    // Chrome stops at an icon's glyph, but the title after it says more.
    const text = found && squash(withoutGlyphs(found));
    if (text) return { text, unsure: reading.unsure };
  }
  return { text: '', unsure: reading.unsure };
}
