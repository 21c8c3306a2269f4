/** What an element stood for when it was last shown. Lists reuse their elements for other records. */
export interface Identity {
  /** The element's own text. */
  own: string;
  /** It is itself an item of a list, so its own text is the record. */
  listed: boolean;
  /** The first pieces of text in its row, other than its own. */
  row: string[];
}

const TICKING =
  /\d+:\d\d(?::\d\d)?(?:\s*[ap]m)?|\d[\d.,]*\s*(?:%|(?:ms|[smhd]|secs?|seconds?|mins?|minutes?|hrs?|hours?|days?)\b|[秒分])|just now|\b\d{10,13}\b(?<=\b1[6-9]\d+)/gi;

/** A countdown, a clock or a progress figure changes without the row becoming another. */
export const withoutTicking = (text: string): string => text.replace(TICKING, '#');

const isCounter = (piece: string) => !/[\p{L}\p{Sc}]|\d{4}/u.test(piece);

function isSameRow(before: string[], now: string[]): boolean {
  const telling = before.filter((piece) => !isCounter(piece));
  const gone = telling.filter((piece) => !now.includes(piece));
  return gone.length === 0 || (gone[0] !== telling[0] && gone.length * 2 <= telling.length);
}

/** Whether the element may keep its ref. A button that now says "Pause" may; a row that shows another order may not. */
export const isSameThing = (before: Identity, now: Identity): boolean =>
  isSameRow(before.row, now.row) && (before.own === now.own || !now.listed);

const withoutCounts = (text: string) => text.replace(/\b\d{1,3}\b/g, '#');

/** Stricter, for acting: a caller who was shown "Next" has not agreed to press "Pay now". */
export const isAsShown = (before: Identity, now: Identity): boolean =>
  isSameThing(before, now) && withoutCounts(before.own) === withoutCounts(now.own);
