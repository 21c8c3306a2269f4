import type { GroupColor } from '../../protocol/specs/session.ts';

export const TIDY_KEY = 'lastTidy';

/** The last tidy-up, as the panel shows it and as undo needs it. In session storage, since it is made of tab ids. */
export interface TidyRecord {
  /** `fallback` is by site, because the model gave no usable plan. */
  by: 'topic' | 'site' | 'fallback' | 'request';
  groups: { id: number; title: string; color: GroupColor; tabs: number[] }[];
  closed: { id: number; windowId: number; url: string; title: string; why: 'blank' | 'duplicate' }[];
  /** The unpinned tabs of all windows, as they stood. */
  order: number[];
  isDismissed?: boolean;
}

export const lastTidy = async (): Promise<TidyRecord | undefined> =>
  (await chrome.storage.session.get<Record<string, TidyRecord>>(TIDY_KEY))[TIDY_KEY];

export const saveTidy = (record: TidyRecord): Promise<void> => chrome.storage.session.set({ [TIDY_KEY]: record });
