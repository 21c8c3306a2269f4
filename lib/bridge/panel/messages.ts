import type { Endpoint, ModelChoice } from '../../models/settings.ts';
import type { Problem, UserMessage } from '../../store/tables/chats.ts';
import { defineTrustedMessaging } from '../messaging.ts';

/** What pages ask of the worker. Everything that they show, they read from the database. */
interface PanelProtocol {
  /**
   * Starts a run, steers the one under way, or answers its open question. A new `chatId` makes the chat.
   * Resolves once the message is stored. Store attachments with `storeFile` first.
   */
  sendChat(data: { chatId: string; message: UserMessage }): void;
  stopChat(chatId: string): void;
  /** Continue and Retry: goes on from where the run ended, with new budgets. No step is done again. */
  continueChat(chatId: string): void;
  /** Stops it, and removes it with all that it holds. */
  deleteChat(chatId: string): void;
  /** `text` is the note as the user edited it; without it the note is dismissed. */
  answerNote(data: { chatId: string; seq: number; text?: string }): void;

  /** Without a `key`, these use the one saved for the URL. */
  listModels(endpoint: Endpoint): { models: string[]; suggested?: string; problem?: Problem };
  /** One small request with a tool, as a run would make. */
  testModel(choice: ModelChoice): { ms: number; problem?: Problem };
  testMcpServer(server: { url: string; key?: string }): { tools: string[]; problem?: Problem };
  /** Running local servers, and Chrome's own model if it is ready. Call it on a click. */
  findLocalModels(): (Endpoint & { models: string[]; suggested?: string; problem?: Problem })[];
}

export const { sendMessage: askWorker, onMessage: onPanelMessage } = defineTrustedMessaging<PanelProtocol>();
