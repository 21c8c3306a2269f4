import { ToolError } from '../../protocol/errors.ts';
import { isRendered } from '../dom.ts';
import { select } from '../query.ts';
import { plainText } from './plain-text.ts';
import { findReader, type Reader } from './reader.ts';
import { VisibleCopy } from './visible-copy.ts';

const SURROUNDINGS = 'nav, aside, footer, [role=navigation], [role=complementary], [role=contentinfo], [role=banner]';
/** An article with less of the page's own text than this is a wrong guess: the page is a list or an app. */
const LEAST_SHARE = 0.3;
/** Finding the article takes about a second for each ten thousand elements, and the page waits meanwhile. */
const MOST_ELEMENTS = 30_000;

export interface ExtractOptions {
  selector?: string;
  markdown?: boolean;
  stripLinks?: boolean;
}

export interface Extracted {
  text: string;
  frames: VisibleCopy['frames'];
  /** How much of the page's text is not in the article. */
  omitted: number;
}

const lengthOf = (element: Element) => element.textContent.replace(/\s+/g, ' ').length;

function rootsOf(selector: string | undefined): Element[] {
  if (selector === undefined) return [document.documentElement];
  const found = select({ selector });
  if (found.some(isRendered)) return found;
  const hint = 'Leave out selector to read the article.';
  if (found.length) throw new ToolError('not_visible', `What matches ${selector} is hidden.`, hint);
  throw new ToolError('not_found', `Nothing matches ${selector}.`, hint);
}

function findArticle({ document: page, frames }: VisibleCopy, reader: Reader): Element {
  const own = page.body.cloneNode(true) as Element;
  for (const part of own.querySelectorAll(SURROUNDINGS)) part.remove();
  if (own.querySelectorAll('*').length > MOST_ELEMENTS) return own;
  const heading = (own.querySelector('article h1, main h1') ?? own.querySelector('h1'))?.cloneNode(true);
  const article = new DOMParser().parseFromString(reader.article(page).content, 'text/html').body;
  const lostFrames = frames.some(({ word }) => !article.textContent.includes(word)) && lengthOf(article) < 500;
  if (lostFrames || lengthOf(article) <= lengthOf(own) * LEAST_SHARE) return own.textContent.trim() ? own : page.body;
  // The library takes the headline out, as metadata.
  if (heading && !article.textContent.includes(heading.textContent?.trim() ?? '')) article.prepend(heading);
  return article;
}

function withoutLinks(root: Element): Element {
  for (const image of root.querySelectorAll('img')) image.remove();
  for (const link of root.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  return root;
}

export const isPdf = (): boolean => document.contentType === 'application/pdf';

/** Says so if the document is a PDF, or if the reader has to be injected first. */
export function extract({ selector, markdown, stripLinks }: ExtractOptions): Extracted | 'pdf' | 'needs reader' {
  if (isPdf()) return 'pdf';
  const reader = findReader();
  const findsArticle = selector === undefined && document.contentType.includes('html');
  if (!reader && (markdown || findsArticle)) return 'needs reader';
  const copy = new VisibleCopy(rootsOf(selector));
  const whole = lengthOf(copy.document.body);
  const content = reader && findsArticle ? findArticle(copy, reader) : copy.document.body;
  const omitted = Math.max(0, whole - lengthOf(content));
  const text =
    reader && markdown ? reader.markdown((stripLinks ? withoutLinks(content) : content).innerHTML) : plainText(content);
  return { text, omitted, frames: copy.frames.filter(({ word }) => text.includes(word)) };
}
