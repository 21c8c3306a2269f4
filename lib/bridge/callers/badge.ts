import { liveQuery } from 'dexie';
import { db } from '../../store/db.ts';

/** Marks the toolbar icon while a chat waits for an answer, since its panel may be closed. */
export function markWaitingChats(): void {
  void chrome.action.setBadgeBackgroundColor({ color: '#f0c069' });
  liveQuery(() => db.runs.where({ status: 'waiting' }).primaryKeys()).subscribe(
    ({ length }) => void chrome.action.setBadgeText({ text: length ? '?' : '' }),
  );
}
