import type { TidyRecord } from '../../browser/tidy/record.ts';
import { defineTrustedMessaging } from '../messaging.ts';

interface SessionProtocol {
  closeOrKeep(question: { sessionId: string; answer: 'close' | 'keep' }): void;
  tidyTabs(): TidyRecord;
  undoTidy(): void;
}

export const { sendMessage: askSessions, onMessage: onSessionMessage } = defineTrustedMessaging<SessionProtocol>();
