import { endConversation } from '../../browser/sessions/index.ts';
import { CONVERSATION_IDLE_MS } from '../../protocol/bridge.ts';

interface Conversation {
  id: string;
  label: string;
  lastUsed: number;
}

const STORAGE_KEY = 'externalConversations';
/** An idle time of half an hour needs no write for every call. */
const SAVE_EVERY_MS = 10_000;

let loading: Promise<Map<string, Conversation>> | undefined;

/** By the agent's key. Session storage lasts through restarts of the worker, and ends with the browser. */
const conversations = () =>
  (loading ??= chrome.storage.session
    .get<Record<string, [string, Conversation][]>>(STORAGE_KEY)
    .then((stored) => new Map(stored[STORAGE_KEY])));

const save = (all: Map<string, Conversation>) => chrome.storage.session.set({ [STORAGE_KEY]: [...all] });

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
  await endConversation(conversation.id, conversation.label);
  await save(all);
}

export async function finishIdleConversations(isConnected: (key: string) => boolean): Promise<void> {
  for (const [key, { label, lastUsed }] of await conversations()) {
    if (isConnected(key)) await continueConversation(key, label);
    else if (Date.now() - lastUsed > CONVERSATION_IDLE_MS) await finishConversation(key);
  }
}
