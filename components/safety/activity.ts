import { toCsv } from '../../lib/sheets/csv.ts';
import { db } from '../../lib/store/db.ts';
import type { Activity } from '../../lib/store/tables/safety.ts';

/** The latest rows that hold these words, newest first. */
export function findActivity(words: string, count: number): Promise<Activity[]> {
  const wanted = words.trim().toLowerCase();
  const holds = ({ label, action, site, target, outcome, message }: Activity) =>
    [label, action, site, target, outcome, message].some((text) => text?.toLowerCase().includes(wanted));
  const newestFirst = db.activity.reverse();
  return (wanted ? newestFirst.filter(holds) : newestFirst).limit(count).toArray();
}

export async function exportActivity(): Promise<File> {
  const columns = ['time', 'source', 'who', 'tool', 'action', 'site', 'target', 'outcome', 'message', 'asked'];
  const rows = (await db.activity.toArray()).map(
    ({ at, source, label, tool, action, site, target, outcome, message, asked }) => [
      ...[new Date(at).toISOString(), source, label, tool, action, site ?? '', target ?? '', outcome, message ?? ''],
      asked?.map(({ kind, allowed }) => `${kind}: ${allowed ? 'yes' : 'no'}`).join(', ') ?? '',
    ],
  );
  return new File([toCsv({ columns, rows })], 'tabwright-activity.csv', { type: 'text/csv' });
}
