import { askWorker } from '../../lib/bridge/panel/messages.ts';
import { t } from '../../lib/i18n.ts';
import { LARGEST_FILE_MB, storeFile } from '../../lib/store/chats.ts';
import { db } from '../../lib/store/db.ts';
import type { TabRef, UserMessage } from '../../lib/store/tables/chats.ts';

export type Parts<Attachment = File> = Omit<UserMessage, 'text' | 'files'> & { files?: Attachment[] };

/** A message being written. Its text outlives the panel; its files are stored only when it is sent. */
export class Draft {
  readonly chatId: string;
  parts = $state.raw<Parts>({});
  error = $state('');
  wasSent = false;
  #text = $state('');

  constructor(chatId: string) {
    this.chatId = chatId;
    this.#text = localStorage.getItem(`draft.${chatId}`) ?? '';
  }

  get text() {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    if (text) localStorage.setItem(`draft.${this.chatId}`, text);
    else localStorage.removeItem(`draft.${this.chatId}`);
  }

  add(parts: Parts) {
    this.parts = { ...this.parts, ...parts };
  }

  mention(tab: TabRef) {
    const others = this.parts.mentions?.filter(({ tabId }) => tabId !== tab.tabId) ?? [];
    if (this.parts.tab?.tabId !== tab.tabId) this.add({ mentions: [...others, tab] });
  }

  attach(files: Iterable<File>) {
    const { fit = [], large = [] } = Object.groupBy(files, ({ size }) =>
      size > LARGEST_FILE_MB * 2 ** 20 ? 'large' : 'fit',
    );
    this.add({ files: [...(this.parts.files ?? []), ...fit] });
    this.error = large.map(({ name }) => t('composer.tooLarge', { name, limit: LARGEST_FILE_MB })).join(' ');
  }

  /** Empties the draft and hands its content to `deliver`. If that fails, the draft comes back with the cause. */
  async #submit(deliver: (text: string, parts: Parts) => Promise<unknown>) {
    const { text, parts } = this;
    if (!text.trim()) return;
    [this.text, this.parts, this.error] = ['', {}, ''];
    try {
      await deliver(text.trim(), parts);
    } catch (error) {
      [this.text, this.parts] = [text + this.text, { ...parts, ...this.parts }];
      this.error = t('composer.notSent', { cause: (error as Error).message });
    }
  }

  /** A command takes only the text, so attachments stay for the next message. */
  run(command: () => Promise<unknown>) {
    return this.#submit((_, parts) => (this.add(parts), command()));
  }

  send() {
    return this.#submit(async (text, { files: attached = [], ...parts }) => {
      const files = [];
      this.wasSent = true;
      try {
        // A copy, because a stored File would follow later changes to the one on disk, or break with them.
        for (const file of attached) {
          files.push(
            await storeFile(this.chatId, new File([await file.arrayBuffer()], file.name, { type: file.type })),
          );
        }
        await askWorker('sendChat', { chatId: this.chatId, message: { text, ...parts, files } });
      } catch (error) {
        await db.chatFiles.bulkDelete(files.map(({ id }) => id));
        throw error;
      }
    });
  }
}
