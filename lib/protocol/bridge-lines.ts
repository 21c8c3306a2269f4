/** Turns pieces of text into lines. Past `maxLength` without a line break it throws, so memory stays bounded. */
export function lineReader(separator: string, maxLength: number, onLine: (line: string) => void) {
  let start = '';
  return (piece: string): void => {
    const parts = piece.split(separator);
    parts[0] = start + parts[0];
    start = parts.pop() ?? '';
    if (start.length > maxLength) throw new RangeError(`A message is longer than ${maxLength} characters.`);
    parts.forEach((line) => onLine(line));
  };
}

/** Pieces of at most `size` (2 or more) characters. A surrogate pair stays whole, since each piece is encoded alone. */
export function* pieces(text: string, size: number): Generator<string> {
  for (let start = 0; start < text.length;) {
    const splitsPair = (text.codePointAt(start + size - 1) ?? 0) > 0xffff;
    const end = start + size - Number(splitsPair);
    yield text.slice(start, end);
    start = end;
  }
}
