export const CHUNK_CHARACTERS = 10_000;

/** The start of `text`, at most `length` long and ending with a whole line unless one line alone is too long. */
export function firstChunk(text: string, length = CHUNK_CHARACTERS): string {
  if (text.length <= length) return text;
  const lineEnd = text.lastIndexOf('\n', length - 1) + 1;
  if (lineEnd > 0) return text.slice(0, lineEnd);
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? (length > 1 ? length - 1 : 2) : length);
}
