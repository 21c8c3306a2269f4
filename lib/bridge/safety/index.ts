import { tendStrayRequests } from '../../browser/intercept.ts';
import { forgetOldConversations } from '../../tools/gate/conversation.ts';
import { followPages } from '../../tools/gate/pages.ts';
import { answerPrompt, dropOldPrompts, noteWindowClosed } from '../../tools/gate/prompts.ts';
import { onSafetyMessage } from './messages.ts';

export function startSafetyBridge(): void {
  onSafetyMessage('answerPrompt', ({ data }) => answerPrompt(data.id, data.answer));
  chrome.windows.onRemoved.addListener((id) => void noteWindowClosed(id));
  chrome.runtime.onStartup.addListener(() => void forgetOldConversations());
  followPages();
  tendStrayRequests();
  void dropOldPrompts();
}
