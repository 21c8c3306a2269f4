import { conversationOf, type Conversation } from './conversation.ts';

const STORAGE_KEY = 'tabUsers';
const MOST_TABS = 1000;

let loading: Promise<Map<number, string>> | undefined;

/** Which conversation last used each tab. Session storage lasts just as long as tab ids do. */
const tabUsers = () =>
  (loading ??= chrome.storage.session
    .get<Record<string, [number, string][]>>(STORAGE_KEY)
    .then((stored) => new Map(stored[STORAGE_KEY])));

export const hasUsed = async ({ standing }: Conversation, tabId: number): Promise<boolean> =>
  (await tabUsers()).get(tabId) === standing.id;

/** A conversation that takes over a tab takes over the marks of the one that had it. */
export async function takeOver(conversation: Conversation, tabId: number): Promise<void> {
  const users = await tabUsers();
  const earlier = users.get(tabId);
  if (earlier) await conversation.inherit(await conversationOf(earlier));
  users.delete(tabId);
  users.set(tabId, conversation.standing.id);
  if (users.size > MOST_TABS) users.delete(users.keys().next().value as number);
  void chrome.storage.session.set({ [STORAGE_KEY]: [...users] });
}
