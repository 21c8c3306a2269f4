export const squash = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Icon fonts draw from the private use area, which means nothing as text. */
export const withoutGlyphs = (text: string): string => text.replace(/\p{Co}/gu, '');

/** The form in which names and texts are compared: case, spacing and the style of quotes do not matter. */
export const fold = (text: string): string =>
  squash(withoutGlyphs(text).replace(/[\u00ad\u200b]/g, ''))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .normalize('NFKC')
    .toLowerCase();

/** Letters and digits alone, for a comparison that ignores all punctuation. */
export const bare = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

/** For a page's or a caller's words inside a message. */
export const quote = (text: string, length = 80): string => JSON.stringify(shorten(text, length));
