import type { Entry } from '../entry.ts';
import { squash, withoutGlyphs } from '../text.ts';

export interface Line {
  entry: Entry;
  /** The control or container, or the element that holds the line's first text. */
  element: Element;
}

/** Joins the pieces that a walk meets into lines. */
export class Lines {
  readonly all: Line[] = [];
  /** The line that the next text continues. */
  #current: Line | undefined;
  #separator = '';

  /** A control starts a line, which plain text may follow. */
  startLine(entry: Entry, element: Element): void {
    this.endLine();
    this.all.push((this.#current = { entry, element }));
  }

  endLine(): void {
    const entry = this.#current?.entry;
    if (entry?.text !== undefined) {
      entry.text = squash(withoutGlyphs(entry.text));
      if (!entry.text) delete entry.text;
      if (!entry.text && !entry.role) this.all.pop();
    }
    this.#current = undefined;
    this.#separator = '';
  }

  /** Written only if more text comes on this line. */
  separate(separator: string): void {
    if (this.#current || separator !== ' ') this.#separator += separator;
  }

  addText(text: string, element: Element, depth: number): void {
    if (!/\S/.test(text)) return this.separate(' ');
    const joined = this.#separator + text;
    this.#separator = '';
    if (this.#current) this.#current.entry.text = (this.#current.entry.text ?? '') + joined;
    else this.all.push((this.#current = { entry: { depth, text: joined }, element }));
  }

  /** Code keeps its line breaks. */
  addPreformatted(text: string, element: Element, depth: number): void {
    text.split('\n').forEach((part, index) => {
      if (index > 0) this.endLine();
      this.addText(part, element, depth);
    });
  }

  /** Runs `fill` with a line for the container ahead of what it adds. Returns the lines added below it. */
  nest(entry: Entry, element: Element, fill: () => void): Line[] {
    this.startLine(entry, element);
    this.endLine();
    const first = this.all.length;
    fill();
    this.endLine();
    if (this.all.length === first && entry.id === undefined) this.all.pop();
    return this.all.slice(first);
  }

  markHidden(fill: () => void): void {
    this.endLine();
    const first = this.all.length;
    fill();
    this.endLine();
    for (const { entry } of this.all.slice(first)) entry.hidden = true;
  }

  /** Takes back the container of the last `nest`, and keeps what it held. */
  dissolve(below: Line[]): void {
    this.all.splice(-below.length - 1, 1);
    for (const { entry } of below) entry.depth--;
  }

  /** Lets text follow the last line again. */
  resume(): void {
    this.#current = this.all.at(-1);
  }

  /** Makes a container's opening words its name, so that they are not said twice. */
  promoteText(entry: Entry, below: Line[], longest: number): void {
    const [first] = below;
    if (!first || first.entry.role || first.entry.hidden || !first.entry.text || first.entry.text.length > longest)
      return;
    if (entry.name && entry.name !== first.entry.text) return;
    entry.name = first.entry.text;
    this.all.splice(this.all.length - below.length, 1);
  }
}
