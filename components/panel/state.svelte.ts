import { db } from '../../lib/store/db.ts';
import { Draft } from '../composer/draft.svelte.ts';

/** Which chat the panel shows. It opens where it was left, since a run goes on while it is closed. */
class PanelState {
  view = $state<'chat' | 'history'>('chat');
  draft = $state.raw(new Draft(localStorage.getItem('chat') ?? crypto.randomUUID()));
  /** The latest new chat. Until it is sent, History cannot lead back to it, so "New chat" does. */
  #newest: Draft | undefined;

  constructor() {
    const first = this.draft;
    this.#show(first);
    void db.chats.get(first.chatId).then((chat) => chat ?? (this.#newest ??= first));
  }

  get chatId() {
    return this.draft.chatId;
  }

  open(chatId: string) {
    this.#show(chatId === this.chatId ? this.draft : new Draft(chatId));
    this.view = 'chat';
  }

  /** It waits for nothing, so that the next keystroke cannot land in the chat that was left. */
  openNew() {
    if (!this.#newest || this.#newest.wasSent) this.#newest = new Draft(crypto.randomUUID());
    this.#show(this.#newest);
    this.view = 'chat';
  }

  /** For a chat that was deleted. */
  forget(chatId: string) {
    new Draft(chatId).text = '';
    if (chatId === this.#newest?.chatId) this.#newest = undefined;
    if (chatId === this.chatId) this.#show((this.#newest = new Draft(crypto.randomUUID())));
  }

  #show(draft: Draft) {
    this.draft = draft;
    localStorage.setItem('chat', draft.chatId);
  }
}

export const panel = new PanelState();
