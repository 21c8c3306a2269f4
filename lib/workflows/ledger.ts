import { ToolError } from '../protocol/errors.ts';
import { db } from '../store/db.ts';
import type { RowMark } from '../store/tables/workflows.ts';

const KEPT_MS = 30 * 86_400_000;
/** The same call this soon after it finished is most likely a retry by a caller who never got the reply. */
const RETRY_MS = 3_600_000;

interface Job {
  /** Where the rows go: the same rows on another site are other work. */
  site: string;
  steps: unknown;
  rows: string[][];
  conversationId: string;
  /** Whether doing a row twice could do harm. */
  sends: boolean;
  resume?: boolean;
}

async function digest(value: unknown): Promise<string> {
  const bytes = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return new BigUint64Array(bytes, 0, 2).join();
}

/** By content and not by place, so that a file may be corrected, sorted or cut short between two calls. */
function printsOf({ site, rows }: Job): Promise<string[]> {
  const seen = new Map<string, number>();
  return Promise.all(
    rows.map((row) => {
      const content = JSON.stringify(row.toSorted());
      seen.set(content, (seen.get(content) ?? 0) + 1);
      return digest([site, content, seen.get(content)]);
    }),
  );
}

/** Those of the stored marks that belong to the work that this call goes on with. */
function marksInForce(stored: (RowMark | undefined)[], steps: string, job: Job): (RowMark | undefined)[] {
  if (job.resume === false) return [];
  const open = stored.filter((mark) => mark !== undefined && !mark.closed) as RowMark[];
  if (open.length === 0) {
    const isRetry = (mark?: RowMark) =>
      mark?.steps === steps && mark.conversationId === job.conversationId && Date.now() - mark.at < RETRY_MS;
    return (job.sends && stored.every(isRetry)) || job.resume ? stored : [];
  }
  if (!job.resume && open.some((mark) => mark.steps !== steps)) {
    const message = `${open.length} of these rows were sent by an unfinished batch with other steps.`;
    throw new ToolError(
      'invalid_input',
      message,
      'Nothing was done. Add resume: true to skip them, or resume: false to do them again.',
    );
  }
  const since = open.reduce((earliest, { at }) => Math.min(earliest, at), Infinity);
  return stored.map((mark) => (mark && mark.at >= since ? mark : undefined));
}

/** Remembers what has become of each row, across calls, crashes and restarts. It holds hashes, not the rows. */
export class Ledger {
  readonly marks: (RowMark | undefined)[];
  readonly #prints: string[];
  readonly #owner: Pick<RowMark, 'steps' | 'conversationId'>;

  constructor(prints: string[], marks: (RowMark | undefined)[], owner: Pick<RowMark, 'steps' | 'conversationId'>) {
    this.#prints = prints;
    this.marks = marks;
    this.#owner = owner;
  }

  static async open(job: Job): Promise<Ledger> {
    const [prints, steps] = await Promise.all([printsOf(job), digest(job.steps)]);
    return db.transaction('rw', db.rowMarks, async () => {
      await db.rowMarks
        .where('at')
        .below(Date.now() - KEPT_MS)
        .delete();
      const stored = await db.rowMarks.bulkGet(prints);
      const marks = marksInForce(stored, steps, job);
      await db.rowMarks.bulkDelete(prints.filter((_, row) => stored[row] && !marks[row]));
      // From here on they are this call's, so that it can be repeated as it is.
      const adopted = marks.map((mark) => mark && { ...mark, steps });
      await db.rowMarks.bulkPut(adopted.filter((mark, row) => mark && marks[row]?.steps !== steps) as RowMark[]);
      return new Ledger(prints, adopted, { steps, conversationId: job.conversationId });
    });
  }

  async mark(row: number, status: RowMark['status'], result?: string): Promise<void> {
    const mark = { ...this.#owner, print: this.#prints[row] ?? '', status, result, at: Date.now() };
    this.marks[row] = mark;
    await db.rowMarks.put(mark);
  }

  /** The row turned out not to have been sent. */
  async unmark(row: number): Promise<void> {
    this.marks[row] = undefined;
    await db.rowMarks.delete(this.#prints[row] ?? '');
  }

  /** Only a batch with nothing left to put right is closed: a corrected file must still skip what went in. */
  async close(): Promise<void> {
    if (this.marks.some((mark) => mark?.status !== 'done')) return;
    const open = this.marks.filter((mark) => mark && !mark.closed) as RowMark[];
    await db.rowMarks.bulkPut(open.map((mark) => ({ ...mark, ...this.#owner, closed: true, at: Date.now() })));
  }
}
