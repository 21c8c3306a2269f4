import type { ModelMessage, ToolCallPart, ToolResultPart } from 'ai';
import type { Reply } from '../protocol/reply.ts';
import { inChat } from '../store/chats.ts';
import { db } from '../store/db.ts';
import type { Conduct, Entry, EntryBody, Run } from '../store/tables/chats.ts';
import { freshConduct } from './conduct.ts';

/** All that `change` writes is stored, or none of it. It may await nothing but the database. */
export const atomically = <T>(change: () => Promise<T>): Promise<T> =>
  db.transaction('rw', [db.chats, db.entries, db.stepResults, db.turns, db.runs, db.chatFiles, db.siteNotes], change);

/** Resolves to its `seq`. */
export const addEntry = (chatId: string, body: EntryBody): Promise<number> =>
  atomically(async () => {
    const [last] = await inChat(db.entries, chatId).reverse().limit(1).primaryKeys();
    const seq = (last?.[1] ?? 0) + 1;
    await db.entries.add({ ...body, chatId, seq, at: Date.now() });
    return seq;
  });

export const changeEntry = (chatId: string, seq: number, changes: Partial<Entry>): Promise<unknown> =>
  db.entries.update([chatId, seq], (entry) => void Object.assign(entry, changes));

export const queuedIn = (chatId: string) =>
  db.entries.where('[chatId+queued]').equals([chatId, 1]).toArray() as Promise<(Entry & { kind: 'user' })[]>;

function toOutput({ data, text, images = [] }: Reply): ToolResultPart['output'] {
  const value = text ? `${JSON.stringify(data)}\n${text}` : JSON.stringify(data);
  if (images.length === 0) return { type: 'text', value };
  const files = images.map(({ data, mimeType }) => ({
    type: 'file' as const,
    mediaType: mimeType,
    data: { type: 'data' as const, data },
  }));
  return { type: 'content', value: [{ type: 'text', text: value }, ...files] };
}

const OWN_CALL = /^auto\d{5}$/;
export const isOwnCall = ({ toolCallId }: ToolCallPart): boolean => OWN_CALL.test(toolCallId);

/**
 * A run and the model's transcript. The loop decides each move from these alone and stores them after it,
 * so resuming after the worker was killed is the same as going on.
 */
export class Journal {
  readonly chatId: string;
  run: Run & { conduct: Conduct };
  messages: ModelMessage[];

  private constructor(run: Run, messages: ModelMessage[]) {
    this.chatId = run.chatId;
    this.run = { ...run, conduct: run.conduct ?? freshConduct() };
    this.messages = messages;
  }

  static async open(chatId: string): Promise<Journal | undefined> {
    const [run, turns] = await Promise.all([db.runs.get(chatId), inChat(db.turns, chatId).toArray()]);
    const messages = turns.map(({ message }) => message);
    return run && new Journal(run, messages);
  }

  /** The calls of the last turn that have no result yet. Counted, since some servers give every call one id. */
  get pending(): ToolCallPart[] {
    const at = this.messages.findLastIndex(({ role }) => role !== 'tool');
    const last = this.messages[at];
    if (last?.role !== 'assistant' || typeof last.content === 'string') return [];
    return last.content.filter((part) => part.type === 'tool-call').slice(this.messages.length - 1 - at);
  }

  /** Stores the run, together with whatever `change` writes. */
  save(change?: () => Promise<unknown>): Promise<void> {
    return atomically(async () => {
      await change?.();
      await db.runs.put(this.run);
    });
  }

  async addMessage(message: ModelMessage): Promise<void> {
    await db.turns.put({ chatId: this.chatId, seq: this.messages.length, message });
    this.messages.push(message);
  }

  addResult({ toolCallId, toolName }: ToolCallPart, reply: Reply): Promise<void> {
    const output = toOutput(reply);
    return this.addMessage({ role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output }] });
  }

  /** Calls that the model would have spent a turn on. Made in its name, so that page text stays in tool results. */
  addOwnCalls(calls: [toolName: string, input: object][]): Promise<void> {
    // Nine letters and digits, the one form of id that every provider takes.
    const first = Math.floor(10_000 + Math.random() * 89_000);
    const content = calls.map(([toolName, input], index) => ({
      type: 'tool-call' as const,
      toolCallId: `auto${first + index}`,
      toolName,
      input,
    }));
    this.run.conduct.skipRest = false;
    return this.addMessage({ role: 'assistant', content });
  }

  rewrite(messages: ModelMessage[]): Promise<void> {
    return this.save(async () => {
      await inChat(db.turns, this.chatId).delete();
      await db.turns.bulkAdd(messages.map((message, seq) => ({ chatId: this.chatId, seq, message })));
      this.messages = messages;
    });
  }
}
