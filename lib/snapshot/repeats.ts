import { diffArrays } from 'diff';
import { shorten } from '../page/text.ts';

/** A page as a caller was last shown it. */
export interface Shown {
  url: string;
  text: string;
}

const SHORTEST_RUN = 6;
const MOST_EDITS = 400;
/** Longer prose may be a message, which is news even if it was there before. */
const LONGEST_LABEL = 30;
const MESSAGE = /^ *(?:alert|status|dialog|alertdialog)\b/;
const FIELD = /^ *(?:textbox|searchbox|combobox|listbox|checkbox|radio|switch|spinbutton|slider|Date\w*|InputTime) /;
const REF = / \[e\d+\]/;

const lookOf = (line: string) => line.replace(REF, '');

/** Which lines may be left out: not a form's fields and the buttons after them, which are needed again, nor messages. */
function furnitureIn(lines: string[]): boolean[] {
  let isInForm = false;
  return lines.map((line) => {
    isInForm = FIELD.test(line) || (isInForm && /^ *button /.test(line));
    return line !== '' && !isInForm && !MESSAGE.test(line) && (REF.test(line) || line.trim().length <= LONGEST_LABEL);
  });
}

function summary(run: string[]): string {
  const [first = '', last = ''] = [run[0], run.at(-1)].map((line = '') => shorten(lookOf(line).trim(), 40));
  return `(${run.length} lines as on the last page, ${first} to ${last}; target by name)`;
}

/** A new page of the same site, without the menus that the caller has just read. */
export function withoutRepeats(page: Shown, last: Shown, wasAskedFor: boolean): string {
  const [url, lastUrl] = [URL.parse(page.url), URL.parse(last.url)];
  if (!url || url.origin !== lastUrl?.origin || (wasAskedFor && url.href === lastUrl.href)) return page.text;
  const lines = page.text.split('\n');
  const parts = diffArrays(last.text.split('\n').map(lookOf), lines.map(lookOf), { maxEditLength: MOST_EDITS });
  if (!parts) return page.text;

  const isFurniture = furnitureIn(lines);
  const told: string[] = [];
  const run: string[] = [];
  const endRun = () => told.push(...(run.length >= SHORTEST_RUN ? [summary(run.splice(0))] : run.splice(0)));
  let at = 0;
  for (const { added, removed, count } of parts) {
    for (const line of removed ? [] : lines.slice(at, at + count)) {
      if (isFurniture[at++] && !added) run.push(line);
      else {
        endRun();
        told.push(line);
      }
    }
    endRun();
  }
  return told.join('\n');
}
