import { clearIdleAlarm, stayAlive, WAKE_ALARM } from '../../agent/alive.ts';
import { answerNote } from '../../agent/notes.ts';
import { continueRun, deleteChat, resumeRuns, sendMessage, stopRun, stopRunsOn } from '../../agent/runs.ts';
import { onControlTakenBack } from '../../browser/pages.ts';
import { findLocalModels, listModels } from '../../models/catalog.ts';
import { onCallerStopped } from '../../tools/activity.ts';
import { startMenus } from './menus.ts';
import { onPanelMessage } from './messages.ts';

// What is imported on use is still in the worker's one file, but is not evaluated until then.
export function startPanelBridge(): void {
  onPanelMessage('sendChat', ({ data }) => sendMessage(data.chatId, data.message));
  onPanelMessage('stopChat', ({ data }) => stopRun(data));
  onPanelMessage('continueChat', ({ data }) => continueRun(data));
  onPanelMessage('deleteChat', ({ data }) => deleteChat(data));
  onPanelMessage('answerNote', ({ data }) => answerNote(data.chatId, data.seq, data.text));
  onPanelMessage('listModels', ({ data }) => listModels(data));
  onPanelMessage('findLocalModels', findLocalModels);
  onPanelMessage('testModel', ({ data }) =>
    stayAlive(async () => (await import('../../models/test-model.ts')).testModel(data)),
  );
  onPanelMessage('testMcpServer', async ({ data }) =>
    (await import('../../agent/added-tools.ts')).testMcpServer(data.url, data.key),
  );
  onCallerStopped((chatId) => void stopRun(chatId));
  onControlTakenBack((tabId) => void stopRunsOn(tabId));
  startMenus();

  const resumed = resumeRuns();
  chrome.alarms.onAlarm.addListener(({ name }) => void (name === WAKE_ALARM && resumed.then(clearIdleAlarm)));
}
