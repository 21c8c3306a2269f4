import { newPreviewOrigin } from '../../protocol/preview.ts';
import { intercept, type PausedRequest } from '../intercept.ts';
import type { Page } from '../page.ts';
import { relativePath, typeOf, type PreviewFiles } from './files.ts';

/** A local page can read the files beside it, so it may load nothing from elsewhere, and send nothing there. */
const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'";

/** Browsers guess the encoding of a local file, and nearly all are UTF-8. Any other has to declare itself. */
function contentType(path: string, bytes: Uint8Array): string {
  const type = typeOf(path);
  const isUtf8 = type.startsWith('text/') && !new TextDecoder().decode(bytes).includes('\ufffd');
  return isUtf8 ? `${type}; charset=utf-8` : type;
}

/** Answers the tab's requests to a new reserved origin from these files, for as long as it is attached. Resolves to the page's URL. */
export async function servePreview(page: Page, files: PreviewFiles): Promise<string> {
  const origin = newPreviewOrigin();
  async function handle({ requestId, request, sessionId }: PausedRequest): Promise<boolean> {
    const url = new URL(request.url);
    if (url.origin !== origin) return false;
    const file = await files.get(url.pathname);
    const path = relativePath(url.pathname) ?? url.pathname;
    if (!file && url.pathname !== '/favicon.ico') files.missing.add(path);
    const bytes = new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer());
    const headers = {
      'content-type': contentType(path, bytes),
      'content-security-policy': POLICY,
      'cache-control': 'no-store',
    };
    const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
    const response = { requestId, responseCode: file ? 200 : 404, responseHeaders, body: bytes.toBase64() };
    await page.cdp.send('Fetch.fulfillRequest', response, { sessionId });
    return true;
  }
  await intercept(page, { pattern: { urlPattern: `${origin}/*` }, handle });
  page.keepAttached();
  return origin + files.entryPath;
}
