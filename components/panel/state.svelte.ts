import { Draft } from '../composer/draft.svelte.ts';

/** Which chat the panel shows. It opens where it was left, since a run goes on while it is closed. */
class PanelState {
  view = $state<'chat' | 'history'>('chat');
  draft = $state.raw(new Draft(localStorage.getItem('chat') ?? crypto.randomUUID()));

  constructor() {
    localStorage.setItem('chat', this.chatId);
  }

  get chatId() {
    return this.draft.chatId;
  }

  open(chatId: string = crypto.randomUUID()) {
    if (chatId !== this.chatId) this.draft = new Draft(chatId);
    localStorage.setItem('chat', chatId);
    this.view = 'chat';
  }

  /** For a chat that was deleted. */
  forget(chatId: string) {
    localStorage.removeItem(`draft.${chatId}`);
    if (chatId !== this.chatId) return;
    const { view } = this;
    this.open();
    this.view = view;
  }
}

export const panel = new PanelState();
