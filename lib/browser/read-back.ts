const SEPARATORS = /[\s\-–()./_:+]/g;
const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;

const lines = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/[\u200b\ufeff]/g, '');

/** "$1,200.50" as a number; undefined for a phone number, a date or words. */
function amountIn(text: string): number | undefined {
  const digits = text.replace(/^\s*\p{Sc}?\s*|\s*[\p{Sc}%]?\s*$/gu, '');
  return /^-?(?:\d+|\d{1,3}(?:,\d{3})+)(?:[.,]\d{1,2}|\.\d+)?$/.test(digits)
    ? Number(digits.replace(/,(?=\d{3})/g, '').replace(',', '.'))
    : undefined;
}

/** Whether a field holds what was written, allowing for how the field formats it. */
export function holds(kind: 'line' | 'text' | 'rich' | 'code', held: string, written: string): boolean {
  const [is, wanted] = [lines(held), lines(written)];
  if (is === wanted) return true;
  if (kind === 'code') return is.trimEnd() === wanted.trimEnd();
  // An editor draws a paragraph break as one line break or two.
  if (kind === 'rich') return is.trim().split(/\s+/).join(' ') === wanted.trim().split(/\s+/).join(' ');
  if (kind === 'text' || is.trim() === wanted.trim()) return is.trim() === wanted.trim();
  const amount = PLAIN_NUMBER.test(wanted) && !/^0\d/.test(wanted) ? amountIn(is) : undefined;
  if (amount !== undefined) return amount === Number(wanted);
  // A mask adds or drops separators, may show a country code, and may change the case.
  const core = (text: string) => text.replace(SEPARATORS, '').toLowerCase();
  if (!core(wanted)) return false;
  return (
    core(is) === core(wanted) || (!wanted.startsWith('+') && core(is.replace(/^\+\d{1,3}[\s(]/, '')) === core(wanted))
  );
}
