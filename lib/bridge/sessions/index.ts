import { stayAlive } from '../../agent/alive.ts';
import { releasePage } from '../../browser/pages.ts';
import { closeOrKeep } from '../../browser/sessions/lifecycle.ts';
import { onLetGo } from '../../browser/sessions/state.ts';
import { tidyTabs } from '../../browser/tidy/tidy.ts';
import { undoTidy } from '../../browser/tidy/undo.ts';
import { onSessionMessage } from './messages.ts';
import { startNotifying } from './notifications.ts';

export function startSessionBridge(): void {
  onLetGo((tabId) => void releasePage(tabId));
  startNotifying();
  onSessionMessage('closeOrKeep', ({ data }) => closeOrKeep(data.sessionId, data.answer));
  onSessionMessage('tidyTabs', () => stayAlive(() => tidyTabs({ useModel: true })));
  onSessionMessage('undoTidy', async () => void (await undoTidy()));
}
