import { endConversation } from '../../browser/sessions/index.ts';
import { CONVERSATION_IDLE_MS } from '../../protocol/bridge.ts';
import { forgetCaller } from '../../tools/activity.ts';
import { sessionMap } from './session-map.ts';

interface Conversation {
  id: string;
  label: string;
  lastUsed: number;
}

/** An idle time of half an hour needs no write for every call. */
const SAVE_EVERY_MS = 10_000;

/** By the agent's key. */
const { load: conversations, save } = sessionMap<Conversation>('externalConversations');

/** The id of the conversation that goes by this key, which is begun if there is none. */
export async function continueConversation(key: string, label: string): Promise<string> {
  const all = await conversations();
  const { id, lastUsed } = all.get(key) ?? { id: crypto.randomUUID(), lastUsed: 0 };
  if (Date.now() - lastUsed > SAVE_EVERY_MS) await save(all.set(key, { id, label, lastUsed: Date.now() }));
  return id;
}

export async function finishConversation(key: string): Promise<void> {
  const all = await conversations();
  const conversation = all.get(key);
  if (!conversation) return;
  all.delete(key);
  forgetCaller(conversation.id);
  await endConversation(conversation.id, conversation.label);
  await save(all);
}

export async function finishIdleConversations(isConnected: (key: string) => boolean): Promise<void> {
  for (const [key, { label, lastUsed }] of await conversations()) {
    if (isConnected(key)) await continueConversation(key, label);
    else if (Date.now() - lastUsed > CONVERSATION_IDLE_MS) await finishConversation(key);
  }
}
