import DOMPurify from 'dompurify';
import { Marked, type Token } from 'marked';

// CommonMark does not close bold between punctuation and a letter, which is how Chinese is written: **注意：**正文
const CJK_BOLD = /^\*\*(?=[^*\n]*[\p{Script=Han}\u3000-\u303f\uff00-\uffef])([^*\s](?:[^*\n]*[^*\s])?)\*\*(?!\*)/u;

// A tokenizer that returns false leaves the text to marked's own; one that returns undefined turns the syntax off.
const marked = new Marked({
  breaks: true,
  tokenizer: {
    html: () => undefined,
    tag: (source) => (/^<br ?\/?>/.test(source) ? false : undefined),
    emStrong(source) {
      const [raw, text] = CJK_BOLD.exec(source) ?? [];
      return raw && text ? { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) } : false;
    },
  },
  renderer: {
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    // One level, under the chat's title, whichever the model chose.
    heading({ tokens }) {
      return `<h2>${this.parser.parseInline(tokens)}</h2>`;
    },
    image(image) {
      return this.link({ ...image, type: 'link', tokens: [{ type: 'text', raw: '', text: image.text || image.href }] });
    },
  },
});

const ALLOWED = {
  ALLOWED_TAGS: 'a blockquote br code del em h2 hr li ol p pre strong table tbody td th thead tr ul'.split(' '),
  ALLOWED_ATTR: ['href', 'align', 'start'],
};

/** Top-level blocks, so that streaming redraws only the last one. */
export const splitBlocks = (text: string): Token[] =>
  marked.lexer(text).filter(({ type }) => type !== 'space' && type !== 'def');

export const blockHtml = (block: Token): string => marked.parser([block]);

/** A link's words are the model's, so its real host is always shown. */
function showHost(link: HTMLAnchorElement): void {
  const url = URL.parse(link.getAttribute('href') ?? '');
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return link.replaceWith(...link.childNodes);
  Object.assign(link, { target: '_blank', rel: 'noreferrer', title: url.href });
  const isItsAddress = !url.username && `${link.textContent}/`.startsWith(`${url.origin}/`);
  if (!isItsAddress) link.append(Object.assign(document.createElement('small'), { textContent: ` (${url.host})` }));
}

export function safeFragment(html: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment();
  fragment.querySelectorAll('a').forEach(showHost);
  return fragment;
}
