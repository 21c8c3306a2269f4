import { maskRow, type Mask } from '../../policy/mask.ts';
import { db } from '../../store/db.ts';
import { ACTIVITY_KEPT } from '../../store/safety.ts';
import type { Activity } from '../../store/tables/safety.ts';

const FLUSH_MS = 250;

const unwritten: Activity[] = [];

async function flush(): Promise<void> {
  const rows = unwritten.splice(0);
  if (rows.length === 0) return;
  await db.transaction('rw', db.activity, async () => {
    const last = await db.activity.bulkAdd(rows);
    if (last > ACTIVITY_KEPT)
      await db.activity
        .where('id')
        .belowOrEqual(last - ACTIVITY_KEPT)
        .delete();
  });
}

/** Written a moment later, with its neighbours, so that no call waits for the disk. */
export function logActivity(row: Activity): void {
  if (unwritten.push(row) === 1) setTimeout(() => void flush().catch(console.error), FLUSH_MS);
}

/** A chat's title, by which the log names it, may turn out to hold a password. */
export async function scrubActivity(conversationId: string, since: number, mask: Mask): Promise<void> {
  await flush();
  const recent = db.activity.reverse().until(({ at }) => at < since);
  await recent
    .filter((row) => row.conversationId === conversationId)
    .modify((row) => void Object.assign(row, maskRow(row, mask)));
}
