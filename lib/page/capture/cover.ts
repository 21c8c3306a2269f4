import { isSecretField } from '../controls/secrets.ts';
import { childrenOf, isRendered, nextFrame, parentOf, tagOf } from '../dom.ts';
import { elementOf, idOf } from '../ids.ts';

/** It comes off by itself, in case the worker is not there to remove it. */
const COVER_MS = 60_000;
/** With an opaque background, no contrast leaves a plain grey box, wherever and however the element is drawn. */
const COVER = {
  transition: 'none',
  'background-color': 'gray',
  'background-clip': 'border-box',
  filter: 'contrast(0)',
};

let holders: Element[] = [];
let secretFields: Element[] = [];
const covered = new Map<HTMLElement | SVGElement, string | null>();
let expiry: ReturnType<typeof setTimeout> | undefined;

export const coverApi = {
  /** The texts that a picture could show, for the worker to check for secrets, and the ids of the frames. */
  surveyPicture(): { texts: string[]; frames: number[] } {
    const survey = { texts: [] as string[], frames: [] as number[] };
    [holders, secretFields] = [[], []];
    const pending: Element[] = [document.documentElement];
    for (let element; (element = pending.pop());) {
      const tag = tagOf(element);
      if (tag === 'script' || tag === 'style') continue;
      if (tag.endsWith('frame') && isRendered(element)) survey.frames.push(idOf(element));
      const children = childrenOf(element);
      const field = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element : undefined;
      if (field?.value && isSecretField(field)) secretFields.push(field);
      const text = field?.value ?? children.map((child) => (child instanceof Text ? child.data : '')).join('');
      if (/\S/.test(text)) {
        holders.push(element);
        survey.texts.push(text);
      }
      for (const child of children) if (child instanceof Element) pending.push(child);
    }
    return survey;
  },

  /** Greys out secret fields, and these texts and frames of the last survey. Resolves to how many are covered. */
  async cover(texts: number[], frames: number[]): Promise<number> {
    const all = [...secretFields, ...texts.flatMap((index) => holders[index] ?? []), ...frames.map(elementOf)];
    [holders, secretFields] = [[], []];
    for (let element of all.filter(isRendered)) {
      // It has no box of its own to paint.
      while (getComputedStyle(element).display === 'contents') element = parentOf(element) ?? document.documentElement;
      if (!(element instanceof HTMLElement || element instanceof SVGElement) || covered.has(element)) continue;
      covered.set(element, element.hasAttribute('style') ? element.style.cssText : null);
      for (const [name, value] of Object.entries(COVER)) element.style.setProperty(name, value, 'important');
    }
    if (covered.size === 0) return 0;
    clearTimeout(expiry);
    expiry = setTimeout(coverApi.uncover, COVER_MS);
    await nextFrame();
    return covered.size;
  },

  uncover(): void {
    for (const [element, style] of covered) {
      element.style.cssText = style ?? '';
      if (style === null && element.getAttribute('style') === '') element.removeAttribute('style');
    }
    covered.clear();
  },
};
