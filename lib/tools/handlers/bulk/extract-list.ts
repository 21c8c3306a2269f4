import { hasTarget, locate } from '../../../browser/locate.ts';
import type { Page } from '../../../browser/page.ts';
import { settle } from '../../../browser/settle.ts';
import { poll } from '../../../browser/wait.ts';
import type { Frame } from '../../../cdp/frame.ts';
import type { Reading } from '../../../page/bulk/list.ts';
import type { Piece } from '../../../page/bulk/pieces.ts';
import type { Shape } from '../../../page/bulk/shape.ts';
import { quote, shorten, squash } from '../../../page/text.ts';
import type { InputOf } from '../../../protocol/catalog.ts';
import { hasCode, ToolError } from '../../../protocol/errors.ts';
import type { pageBulkActions } from '../../../protocol/specs/page-bulk.ts';
import { inEveryFrame } from '../../../snapshot/search.ts';
import { toTable } from '../../../sheets/columns.ts';
import { MOST_ROWS, type Table } from '../../../sheets/table.ts';
import { writeSheet } from '../../../sheets/write.ts';
import { refTo } from '../../../workflows/find.ts';
import { slug } from '../../../workflows/generalise.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';

type Input = InputOf<typeof pageBulkActions.extract_list>;

const NEXT_PAGE_MS = 10_000;
/** After scrolling to the end and settling, for a page that loads more only after a pause. */
const MORE_MS = 700;
const MOST_CHARACTERS = 30_000_000;
const SAMPLE_ROWS = 3;

/** Reads one list to its end, by whichever of scrolling and Next it needs. */
class Harvest {
  readonly rows: Piece[][] = [];
  pages = 1;
  reading: Reading | undefined;
  readonly #context: ActionContext;
  readonly #page: Page;
  readonly #frame: Frame;
  readonly #shape: Shape;
  readonly #pagesSeen = new Set<string>();
  #characters = 0;

  constructor(context: ActionContext, page: Page, frame: Frame, shape: Shape) {
    this.#context = context;
    this.#page = page;
    this.#frame = frame;
    this.#shape = shape;
  }

  /** Returns whether there were new rows. */
  #read = async (): Promise<boolean> => {
    const page = this.#page;
    await page.gate.beforeUse({ tabId: page.tabId, url: page.main.url });
    if (this.#frame.parent) await page.gate.beforeFrame(this.#frame.url);
    this.reading = await this.#frame.call('readList', this.#shape);
    const rows = this.reading?.rows ?? [];
    for (const row of rows) this.#characters += row.reduce((sum, { text }) => sum + text.length, 0);
    for (const row of rows) this.rows.push(row);
    this.#context.caller.onProgress?.({
      done: this.rows.length,
      total: this.reading?.declared,
      message: String(this.rows.length),
    });
    return rows.length > 0;
  };

  async #scroll(patienceMs: number): Promise<boolean> {
    const page = this.#page;
    page.traffic.watch();
    // Rows are often drawn from a timer that the scroll sets.
    await this.#frame.call('watchStart');
    const hasMoved = await this.#frame.call('scrollList', this.#shape);
    await settle(page, [this.#frame], page.navigation.documents).finally(() => page.traffic.stop());
    await this.#frame.call('stopWatching');
    return (await poll(page, this.#read, hasMoved ? patienceMs : 0)) || (hasMoved && Boolean(this.reading?.isWindowed));
  }

  /** Resolves to why the next page could not be read, if it could not. */
  async #turnPage(id: number): Promise<string | undefined> {
    const ref = refTo(this.#page, { frame: this.#frame, id });
    const { isError, data } = await this.#context.run('browser_page', { action: 'click', ref });
    if (isError) return `Next could not be pressed: ${String(data.message)}`;
    if (Number(data.status) >= 400) return `page ${this.pages + 1} answered HTTP ${Number(data.status)}`;
    if (data.dialog ?? data.new_tab) return `Next opened a ${data.dialog ? 'dialog' : 'tab'}`;
    const start = this.rows.length;
    await this.#frame.call('rewindList', this.#shape);
    if (!(await poll(this.#page, this.#read, data.changed === false ? MORE_MS : NEXT_PAGE_MS)))
      return 'Next brought no new rows';
    if (this.#isRepeat(start)) return (this.rows.splice(start), 'Next led to a page that was read before');
    this.pages++;
    return undefined;
  }

  #isRepeat(start: number): boolean {
    const content = JSON.stringify(this.rows.slice(start).map((row) => row.map(({ text }) => text)));
    return this.#pagesSeen.size === this.#pagesSeen.add(content).size;
  }

  /** Resolves to why it stopped short of the end, if it did. */
  async gather(limit: number, next?: string): Promise<string | undefined> {
    await this.#read();
    this.#isRepeat(0);
    for (;;) {
      const hasLoaded = async () => (await this.#read(), !this.reading?.isLoading);
      if (this.reading?.isLoading && !(await poll(this.#page, hasLoaded, NEXT_PAGE_MS)))
        return 'some rows never loaded';
      if (this.rows.length > limit) return 'the limit was reached';
      if (this.#characters > MOST_CHARACTERS) return 'the file would be too large';
      if (this.reading?.isWindowed && (await this.#scroll(this.reading.hasScreensLeft ? MORE_MS : 0))) continue;
      const control = await this.#frame.call('nextControl', this.#shape, next || undefined);
      if (typeof control === 'number') {
        if (next === '') return 'only this page was asked for';
        const trouble = this.rows.length === limit ? 'the limit was reached' : await this.#turnPage(control);
        if (trouble) return trouble;
      } else if (next && !control && this.pages === 1) return `there is no control named ${quote(next)}`;
      else if (control === 'spent' || !(await this.#scroll(MORE_MS))) return undefined;
    }
  }
}

async function findList(
  page: Page,
  { next, limit, format, ...target }: Input,
): Promise<{ frame: Frame; shape: Shape }> {
  const element = hasTarget(target) ? await locate(page, target, { anyMatch: true }) : undefined;
  const ask = async (frame: Frame) => ({ frame, shape: await frame.call('findList', element?.id) });
  const found = element ? [await ask(element.frame)] : await inEveryFrame(page, ask);
  const [{ frame = page.main, shape = undefined } = {}] = found.sort(
    (a, b) => (b.shape?.score ?? 0) - (a.shape?.score ?? 0),
  );
  if (shape) return { frame, shape };
  throw new ToolError(
    'not_found',
    'No table or repeated rows were found there.',
    'Give a row as the target, or use extract_content.',
  );
}

async function masked({ gate }: ActionContext, { columns, rows }: Table): Promise<Table> {
  const cells = (
    await gate.mask(
      [columns, ...rows]
        .flat()
        .map((cell) => cell.replaceAll('\0', ''))
        .join('\0'),
    )
  ).split('\0');
  const line = (index: number) => cells.slice(index * columns.length, (index + 1) * columns.length);
  return { columns: line(0), rows: rows.map((_, row) => line(row + 1)) };
}

export async function extractList(input: Input, context: ActionContext): Promise<Outcome> {
  const page = await context.page();
  const { frame, shape } = await findList(page, input);
  const stem = slug(page.main.title, '-') || 'list';
  const limit = Math.min(input.limit ?? MOST_ROWS, MOST_ROWS);
  const harvest = new Harvest(context, page, frame, shape);
  // What has been gathered is kept, whatever goes wrong further on.
  let stopped = await harvest.gather(limit, input.next).catch((error: unknown) => {
    if (harvest.rows.length === 0 || hasCode(error, 'cancelled')) throw error;
    return ToolError.from(error).message;
  });
  const { rows, pages, reading } = harvest;
  if (rows.length === 0) throw new ToolError('not_found', 'The list has no rows.', 'Look at the page.');
  if (rows.length < (reading?.declared ?? 0)) stopped ??= `the list says that it has ${reading?.declared} rows`;
  const table = await masked(context, toTable(rows.slice(0, limit)));
  const path = await context.caller.files.write(await writeSheet(table, input.format ?? 'csv', stem));
  const sample = [table.columns, ...table.rows.slice(0, SAMPLE_ROWS)];
  return {
    data: {
      path,
      count: table.rows.length,
      complete: !stopped,
      stopped,
      ...(pages > 1 && { pages, url: shorten(page.main.url, 500) }),
    },
    text: sample.map((cells) => shorten(cells.map((cell) => shorten(squash(cell), 60)).join(' | '), 600)).join('\n'),
  };
}
