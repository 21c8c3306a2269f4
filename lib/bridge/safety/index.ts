import { forgetOldConversations } from '../../tools/gate/conversation.ts';
import { answerPrompt, dropOldPrompts, noteWindowClosed } from '../../tools/gate/prompts.ts';
import { onSafetyMessage } from './messages.ts';

export function startSafetyBridge(): void {
  onSafetyMessage('answerPrompt', ({ data }) => answerPrompt(data.id, data.answer));
  chrome.windows.onRemoved.addListener((id) => void noteWindowClosed(id));
  chrome.runtime.onStartup.addListener(() => void forgetOldConversations());
  void dropOldPrompts();
}
