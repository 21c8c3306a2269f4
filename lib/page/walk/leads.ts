import { lineage, matches, parentOf, plain, shadowOf } from '../dom.ts';
import { bare } from '../text.ts';
import { addLineage, nearViewport, type Coverage } from './coverage.ts';

/** These may take their names from elsewhere in the page. */
const NAMED_FROM_AFAR = 'input, select, textarea, [contenteditable], [role=combobox], [aria-labelledby]';
/** With more, a walk of the whole page is no slower. */
const MOST_LEADS = 1500;
/** How many elements around a lead are walked, so that it gets the lines that a whole walk would give it. */
const SURROUNDINGS = 150;

/** All the page's text and attributes as one string, in which a word is found even where tags split it. */
class Haystack {
  readonly always: Element[] = [];
  #text = '';
  readonly #starts: number[] = [];
  readonly #owners: (Element | Text)[] = [];

  constructor() {
    const attributes: [Element, string][] = [];
    const roots: Node[] = [document];
    for (const root of roots) {
      const nodes = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
      for (let node; (node = nodes.nextNode());) {
        if (node instanceof Text) this.#add(node, node.data);
        if (!(node instanceof Element)) continue;
        const element = plain(node);
        const shadow = shadowOf(node);
        if (shadow) roots.push(shadow);
        if (matches(node, NAMED_FROM_AFAR)) this.always.push(node);
        else if (element.hasAttributes())
          attributes.push([
            node,
            element
              .getAttributeNames()
              .map((name) => element.getAttribute(name))
              .join(' '),
          ]);
      }
    }
    for (const [element, values] of attributes) this.#add(element, values);
  }

  #add(owner: Element | Text, text: string): void {
    const letters = /\S/.test(text) ? bare(text) : '';
    if (!letters) return;
    this.#starts.push(this.#text.length);
    this.#owners.push(owner);
    this.#text += letters;
  }

  /** Where the word starts, up to one more than `MOST_LEADS` places. */
  holdersOf(word: string): (Element | Text)[] {
    const holders: (Element | Text)[] = [];
    for (let at = -1, piece = 0; holders.length <= MOST_LEADS && (at = this.#text.indexOf(word, at + 1)) >= 0;) {
      while ((this.#starts[piece + 1] ?? Infinity) <= at) piece++;
      holders.push(this.#owners[piece] ?? document.documentElement);
    }
    return holders;
  }
}

/** The screen, and the places that hold the rarest of the words. Undefined if that would narrow nothing down. */
export function aroundWords(wanted: string): Coverage | undefined {
  const words = wanted
    .split(/[^\p{L}\p{N}]+/u)
    .map(bare)
    .filter(Boolean);
  if (words.length === 0) return undefined;
  const haystack = new Haystack();
  const [rarest = []] = words.map((word) => haystack.holdersOf(word)).sort((a, b) => a.length - b.length);
  if (rarest.length + haystack.always.length > MOST_LEADS) return undefined;

  const [path, whole] = [new Set<Element>(), new Set<Element>()];
  for (const lead of [...rarest, ...haystack.always]) {
    const element = lead instanceof Text ? parentOf(lead) : lead;
    addLineage(path, element);
    for (const at of lineage(element)) {
      if (whole.has(at) || plain(at).getElementsByTagName('*').item(SURROUNDINGS)) break;
      whole.add(at);
    }
  }
  const screen = nearViewport(0);
  return {
    ...screen,
    forces: (element, forced) =>
      forced === 'subtree' || whole.has(element)
        ? 'subtree'
        : path.has(element)
          ? 'itself'
          : screen.forces(element, forced),
  };
}
