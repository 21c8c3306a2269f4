import { db } from '../store/db.ts';
import { atomically, changeEntry } from './journal.ts';

/** The user's yes (with the note as they edited it) or no to a proposed site note. An earlier note on the site is kept. */
export const answerNote = (chatId: string, seq: number, text?: string): Promise<void> =>
  atomically(async () => {
    const entry = await db.entries.get([chatId, seq]);
    if (entry?.kind !== 'note' || entry.status !== 'proposed') return;
    await changeEntry(chatId, seq, text?.trim() ? { status: 'saved', text } : { status: 'dismissed' });
    if (!text?.trim()) return;
    const earlier = (await db.siteNotes.get(entry.site))?.text;
    const whole = [...new Set([earlier, text.trim()])].filter(Boolean).join('\n');
    await db.siteNotes.put({ site: entry.site, text: whole, updatedAt: Date.now() });
  });
