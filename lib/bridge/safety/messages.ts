import type { Answer } from '../../store/tables/safety.ts';
import { defineTrustedMessaging } from '../messaging.ts';

/** Pages read the open prompts from the database, which no web page or content script can open. */
interface SafetyProtocol {
  answerPrompt(data: { id: string; answer: Answer }): void;
}

export const { sendMessage: tellGate, onMessage: onSafetyMessage } = defineTrustedMessaging<SafetyProtocol>();
