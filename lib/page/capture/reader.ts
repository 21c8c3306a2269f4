/** What the script `reader.js` adds to our world of a page. It is large, so it is injected only when it is needed. */
export interface Reader {
  /** The main content, as HTML. */
  article(page: Document): { content: string };
  markdown(html: string): string;
}

const KEY = 'tabwrightReader';

export const findReader = (): Reader | undefined => Object.getOwnPropertyDescriptor(globalThis, KEY)?.value;

export const installReader = (value: Reader): void => void Reflect.defineProperty(globalThis, KEY, { value });
