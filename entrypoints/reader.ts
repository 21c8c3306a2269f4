import Defuddle, { createMarkdownContent } from 'defuddle/full';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installReader } from '../lib/page/capture/reader.ts';

// Without `useAsync: false` it may ask third parties about the page. What is hidden has been left out already.
const OPTIONS = { useAsync: false, removeHiddenElements: false };

export default defineUnlistedScript(() =>
  installReader({
    article: (page) => new Defuddle(page, { ...OPTIONS, url: location.href }).parse(),
    markdown: (html) => createMarkdownContent(html, location.href),
  }),
);
