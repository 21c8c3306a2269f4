import { withChanges } from '../../../snapshot/changes.ts';
import type { Outcome } from '../../handler.ts';

/** Say nothing that the page's own text does not. */
const UNREMARKABLE = [
  'url',
  'title',
  'status',
  'changed',
  'matched',
  'selected',
  'uploaded',
  'focus',
  'session_id',
  'tab_id',
  'before',
  'after',
  'max',
  'moved',
  'source_at',
];
/** True only until the next step. */
const PASSING = ['dialog', 'pending', '_hint'];
const MOST_IMAGES = 3;

const only = (data: Outcome['data'], keeps: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(data).filter(([key, value]) => value !== undefined && keeps(key)));

/** What a run of steps has to show: all that it read, and the page as it was left, so that no snapshot is needed. */
export class Transcript {
  /** What each step that reads has returned, by the step's index. */
  readonly reads = new Map<number, string>();
  #notes: string[] = [];
  #view: string[] = [];
  #place: Outcome['data'] = {};
  #latest: Outcome['data'] = {};
  #images: NonNullable<Outcome['images']> = [];
  #rest: Outcome['rest'];

  /** Only the last row is shown. */
  nextRow(): void {
    this.reads.clear();
    [this.#notes, this.#view, this.#images, this.#rest] = [[], [], [], undefined];
  }

  add(index: number, isRead: boolean, { data, text, images = [], rest }: Outcome): void {
    const facts = only(data, (key) => !PASSING.includes(key) && (isRead || !UNREMARKABLE.includes(key)));
    const json = Object.keys(facts).length > 0 ? JSON.stringify(facts) : '';
    const said = [json, isRead && text].filter(Boolean).join('\n');
    this.#latest = only(data, (key) => PASSING.includes(key));
    this.#images = [...this.#images, ...images].slice(-MOST_IMAGES);
    if (said) this.#notes.push(`step ${index + 1}: ${said}${isRead && rest ? '\n(only the start of the page)' : ''}`);
    // Reading a list to its end leaves the page that was shown.
    if (isRead && data.url !== undefined && this.#place.url !== undefined && data.url !== this.#place.url)
      [this.#view, this.#rest, this.#place] = [[], undefined, {}];
    if (isRead) return void this.reads.set(index, 'value' in data ? String(data.value) : text || json);
    const isNewPage = data.url !== undefined && !/^[-+~] |^$/.test(text ?? '');
    if (isNewPage) [this.#view, this.#rest, this.#place] = [[], rest, {}];
    Object.assign(
      this.#place,
      only(data, (key) => ['url', 'title', 'status', 'session_id'].includes(key)),
    );
    if (text) this.#view = isNewPage ? [text] : withChanges(this.#view, text);
  }

  /** `lead` goes first and `tail` last. With `withoutNotes`, what was read is reported elsewhere. */
  outcome(data: Outcome['data'], { lead = '', tail = '', withoutNotes = false } = {}): Outcome {
    const text = [lead, ...(withoutNotes ? [] : this.#notes), ...this.#view, tail].filter(Boolean).join('\n');
    const { _hint = this.#latest._hint, ...facts } = data;
    return {
      data: { ...facts, ...this.#place, ...this.#latest, _hint },
      text,
      images: this.#images.length > 0 ? this.#images : undefined,
      rest: this.#rest,
    };
  }
}
