/** No resolver answers for `.invalid`, so such a page exists only in a tab whose requests we answer. */
const PREVIEW_DOMAIN = '.preview.invalid';

export const newPreviewOrigin = (): string => `https://${crypto.randomUUID().slice(0, 8)}${PREVIEW_DOMAIN}`;

export const isPreviewUrl = (url: string): boolean => URL.parse(url)?.hostname.endsWith(PREVIEW_DOMAIN) ?? false;
