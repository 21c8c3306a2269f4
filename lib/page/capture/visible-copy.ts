import { isSecretField, MASK } from '../controls/secrets.ts';
import { attribute, boxOf, childrenOf, tagOf } from '../dom.ts';
import { idOf } from '../ids.ts';
import { NOWHERE, place, rootScope, type Scope } from '../walk/place.ts';
import { isCamouflaged } from '../walk/sight.ts';

const SKIPPED = new Set(
  'head script style noscript template svg canvas video audio datalist tabwright-mark'.split(' '),
);
/** Tags that say nothing about their content. They become a div or a span, as they are drawn. */
const NEUTRAL = /^(?:html|body|div|span|form|label|button|slot|object|dialog|fieldset|.*[-:].*)$/;
const KEPT_ATTRIBUTES = 'id class role alt colspan rowspan start itemprop data-lang data-language'.split(' ');
const DEEPEST = 400;

function fieldText(field: Element): string | undefined {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(({ label }) => label).join(', ');
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return undefined;
  if (field instanceof HTMLInputElement && /checkbox|radio/.test(field.type)) return field.checked ? '[x]' : '[ ]';
  return field.value && isSecretField(field) ? MASK : field.value;
}

/** A copy, in a document that loads nothing, of what a person can see. Shadow trees are flattened into it. */
export class VisibleCopy {
  readonly document = document.implementation.createHTMLDocument(document.title);
  /** Each frame is a paragraph of one word, which the worker replaces with the frame's text. */
  readonly frames: { id: number; word: string }[] = [];
  readonly #roots: Set<Element>;

  /** The walk always starts at the top, since any ancestor can hide a root. */
  constructor(roots: Element[]) {
    this.#roots = new Set(roots);
    this.#visit(document.documentElement, undefined, rootScope(), 0);
  }

  #visit(element: Element, parent: Element | undefined, outer: Scope, depth: number): void {
    const tag = tagOf(element);
    if (SKIPPED.has(tag) || depth > DEEPEST) return;
    const style = getComputedStyle(element);
    const scope = style.display === 'contents' ? outer : this.#scopeInside(element, style, outer);
    if (!scope) return;
    const isDrawn = style.visibility === 'visible' && scope.reach !== NOWHERE;
    const into =
      parent ??
      (this.#roots.has(element) ? this.document.body.appendChild(this.document.createElement('div')) : undefined);
    if (tag === 'iframe' || tag === 'frame') return isDrawn && into ? this.#addFrame(element, into) : undefined;
    if (tag === 'img' && !isDrawn) return;
    const copy = into && this.#addCopy(element, style, into);
    const value = copy && fieldText(element);
    if (value !== undefined) return isDrawn ? this.#addText(` ${value} `, style, copy as Element) : undefined;

    const isFolded = tag === 'details' && attribute(element, 'open') === null;
    const isLegible = isDrawn && parseFloat(style.fontSize) >= 3 && parseFloat(style.textIndent) > -999;
    for (const child of childrenOf(element)) {
      if (child instanceof Element) {
        if (!isFolded || tagOf(child) === 'summary') this.#visit(child, copy, scope, depth + 1);
      } else if (copy && child instanceof Text && isLegible && !isFolded) {
        if (child.data.trim().length <= 16 || !isCamouflaged(element, style.color))
          this.#addText(child.data, style, copy);
      }
    }
  }

  #scopeInside(element: Element, style: CSSStyleDeclaration, outer: Scope): Scope | undefined {
    if (style.display === 'none' || style.contentVisibility === 'hidden') return undefined;
    const box = boxOf(element);
    // Sections that fade in when scrolled to are part of the page.
    if (style.opacity === '0' && (box.top < innerHeight || style.transitionDuration === '0s')) return undefined;
    const placement = place(element, style, outer, box);
    return placement.seen === 'yes' ? placement.scope : undefined;
  }

  #addCopy(element: Element, { display }: CSSStyleDeclaration, parent: Element): Element {
    const tag = tagOf(element);
    const isInline = /^(?:inline|contents|ruby)/.test(display);
    const isNeutral = NEUTRAL.test(tag) || /^(?:input|select|textarea)$/.test(tag) || !/^\w+$/.test(tag);
    const copy = this.document.createElement(isNeutral ? (isInline || parent.closest('pre') ? 'span' : 'div') : tag);
    for (const name of KEPT_ATTRIBUTES) {
      const value = attribute(element, name);
      if (value !== null) copy.setAttribute(name, value);
    }
    if (element instanceof HTMLAnchorElement && /^(?:https?|mailto|tel):/.test(element.href))
      copy.setAttribute('href', element.href);
    if (element instanceof HTMLImageElement && /^https?:/.test(element.src)) copy.setAttribute('src', element.src);
    // Boxes side by side are apart on the screen, even with no space between their tags.
    const gap = /^(?:inline|contents|ruby.*|table.*|list-item)$/.test(display) || parent.closest('pre') ? '' : ' ';
    parent.append(gap, copy, gap);
    if (!isInline && copy.localName === 'span' && tag === 'div') parent.append('\n');
    return copy;
  }

  #addText(text: string, { whiteSpaceCollapse }: CSSStyleDeclaration, parent: Element): void {
    if (whiteSpaceCollapse === 'collapse' || parent.closest('pre')) return parent.append(text);
    text
      .split('\n')
      .forEach((line, index) => parent.append(...(index ? [this.document.createElement('br')] : []), line));
  }

  #addFrame(frame: Element, parent: Element): void {
    const { width, height } = boxOf(frame);
    if (width < 8 || height < 8) return;
    const word = `frame${crypto.getRandomValues(new BigUint64Array(1))}x`;
    this.frames.push({ id: idOf(frame), word });
    parent.appendChild(this.document.createElement('p')).append(word);
  }
}
