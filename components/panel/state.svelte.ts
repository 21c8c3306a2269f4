import { db } from '../../lib/store/db.ts';
import { Draft } from '../composer/draft.svelte.ts';

/** Which chat the panel shows. It opens where it was left, since a run goes on while it is closed. */
class PanelState {
  view = $state<'chat' | 'history'>('chat');
  draft = $state.raw(new Draft(localStorage.getItem('chat') ?? crypto.randomUUID()));
  /** The latest new chat. Until it is sent, History cannot lead back to it, so "New chat" does. */
  #newest = this.draft;

  constructor() {
    this.#show(this.draft);
  }

  get chatId() {
    return this.draft.chatId;
  }

  open(chatId: string) {
    this.#show(chatId === this.chatId ? this.draft : new Draft(chatId));
    this.view = 'chat';
  }

  async openNew() {
    if (await db.chats.get(this.#newest.chatId)) this.#newest = new Draft(crypto.randomUUID());
    this.#show(this.#newest);
    this.view = 'chat';
  }

  /** For a chat that was deleted. */
  forget(chatId: string) {
    new Draft(chatId).text = '';
    if (chatId === this.#newest.chatId || chatId === this.chatId) this.#newest = new Draft(crypto.randomUUID());
    if (chatId === this.chatId) this.#show(this.#newest);
  }

  #show(draft: Draft) {
    this.draft = draft;
    localStorage.setItem('chat', draft.chatId);
  }
}

export const panel = new PanelState();
