import { ToolError } from '../../protocol/errors.ts';
import { quote } from '../text.ts';

/** The smallest edit that turns the one occurrence of `find` in `whole` into `replacement`. */
export function smallestEdit(
  whole: string,
  find: string,
  replacement: string,
): { start: number; end: number; text: string } {
  const spaced = (text: string) => text.replaceAll('\u00a0', ' ');
  const at = spaced(whole).indexOf(spaced(find));
  if (at < 0)
    throw new ToolError(
      'not_found',
      `The field does not hold ${quote(find)}.`,
      'Copy the passage exactly; get with what: "value" shows it.',
    );
  if (spaced(whole).includes(spaced(find), at + 1)) {
    throw new ToolError(
      'ambiguous',
      `${quote(find)} occurs more than once.`,
      'Nothing was changed. Add the words around it.',
    );
  }
  const [from, to] = [[...find], [...replacement]];
  let [head, tail] = [0, 0];
  while (head < Math.min(from.length, to.length) && from[head] === to[head]) head++;
  while (tail < Math.min(from.length, to.length) - head && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  const start = at + from.slice(0, head).join('').length;
  const removed = from.slice(head, from.length - tail).join('');
  return { start, end: start + removed.length, text: to.slice(head, to.length - tail).join('') };
}
