import { withoutTicking } from '../controls/record.ts';
import { boxOf, plain } from '../dom.ts';

interface Sighting {
  row: Element;
  text: string;
  /** From the top of what scrolls. */
  top: number;
}

const isPlaced = (row: Element) => getComputedStyle(row).position === 'absolute';

/** Tells which of a list's rows are new. Equal rows are still two rows, and one element may show many in turn. */
export class Sightings {
  /** Next has been pressed, and its rows have yet to appear. */
  isTurning = false;
  #seen: Sighting[] = [];

  get rows(): Element[] {
    return this.#seen.map(({ row }) => row);
  }

  get lowestTop(): number {
    return this.#seen.reduce((lowest, { top }) => Math.max(lowest, top), 0);
  }

  takeNew(all: Element[], topOf: (row: Element) => number): Element[] {
    if (all.length === 0) return [];
    const earlier = this.#seen;
    // A list that only grows is read from where it ended, or a long one would be read again at every step.
    const isKept = (at: number) =>
      earlier[at]?.row === all[at] && this.#isAsSeen(earlier[at], all.length > earlier.length);
    const hasOnlyGrown = earlier.length > 0 && isKept(0) && isKept(earlier.length - 1) && !isPlaced(all[0] as Element);
    const isSamePage = hasOnlyGrown && (all.length > earlier.length || !this.isTurning);
    const now = all
      .slice(isSamePage ? earlier.length : 0)
      .map((row) => ({ row, text: plain(row).textContent, top: topOf(row) }));
    this.#seen = isSamePage ? earlier.concat(now) : now;
    const fresh = isSamePage ? now : this.isTurning ? afterTurn(earlier, now) : afterScroll(earlier, now);
    if (fresh.length > 0) this.isTurning = false;
    return (fresh[0] && isPlaced(fresh[0].row) ? fresh.toSorted((a, b) => a.top - b.top) : fresh).map(({ row }) => row);
  }

  #isAsSeen(sighting: Sighting | undefined, mayTick: boolean): boolean {
    const text = sighting && plain(sighting.row).textContent;
    return text === sighting?.text || (mayTick && withoutTicking(text ?? '') === withoutTicking(sighting?.text ?? ''));
  }
}

/** Either more rows under the old ones, or another page, all of whose rows are new. */
function afterTurn(earlier: Sighting[], now: Sighting[]): Sighting[] {
  const gist = (text = '') => (now.length > earlier.length ? withoutTicking(text) : text);
  return earlier.every(({ text }, at) => gist(text) === gist(now[at]?.text)) ? now.slice(earlier.length) : now;
}

function afterScroll(earlier: Sighting[], now: Sighting[]): Sighting[] {
  const byGist = Map.groupBy(earlier, ({ text }) => withoutTicking(text));
  return now.filter(({ row, text, top }) => {
    const alike = byGist.get(withoutTicking(text)) ?? [];
    // Rows move when the estimated heights above them are corrected.
    const hasOnlyMoved = alike.length === 1 && alike[0]?.row === row && alike[0].text === text;
    return !hasOnlyMoved && !alike.some((old) => Math.abs(old.top - top) < Math.max(boxOf(row).height / 2, 1));
  });
}
