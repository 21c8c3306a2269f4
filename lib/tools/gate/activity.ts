import { db } from '../../store/db.ts';
import { ACTIVITY_KEPT } from '../../store/safety.ts';
import type { Activity } from '../../store/tables/safety.ts';

const FLUSH_MS = 250;

const unwritten: Activity[] = [];

async function flush(): Promise<void> {
  const rows = unwritten.splice(0);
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
