import { askSessions } from '../../lib/bridge/sessions/messages.ts';
import { t } from '../../lib/i18n.ts';

/** What `TidyResult` shows besides the worker's record. */
export const tidying = $state({ isBusy: false, notice: '', hasFailed: false });

async function attempt(work: () => Promise<string>): Promise<void> {
  if (tidying.isBusy) return;
  Object.assign(tidying, { isBusy: true, notice: '', hasFailed: false });
  try {
    tidying.notice = await work();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    Object.assign(tidying, { notice: t('tabs.tidy.failed', { cause }), hasFailed: true });
  } finally {
    tidying.isBusy = false;
  }
}

export const tidyTabs = (): Promise<void> =>
  attempt(async () => {
    const { groups, closed } = await askSessions('tidyTabs');
    return groups.length + closed.length ? '' : t('tabs.tidy.nothing');
  });

export const undoTidy = (): Promise<void> => attempt(() => askSessions('undoTidy').then(() => t('tabs.tidy.undone')));
