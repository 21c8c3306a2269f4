import type { Place } from '../../policy/address.ts';
import { maskFor, type Mask } from '../../policy/mask.ts';
import { freshStanding } from '../../policy/rules.ts';
import { db } from '../../store/db.ts';
import type { Risk, Secret, Standing } from '../../store/tables/safety.ts';
import { RecentSet } from './recent-set.ts';

type List = { [Key in keyof Standing]: Standing[Key] extends string[] ? Key : never }[keyof Standing];

const IDLE_MS = 60 * 60_000;
const valuesKey = (id: string) => `secretValues ${id}`;

/** A conversation's standing, and what is known of it that must not reach the disk or need not last. */
export class Conversation {
  readonly standing: Standing;
  /** URLs that a page, a tool or the user gave. */
  readonly given = new RecentSet(5000);
  /** What the model has typed. */
  readonly typed = new RecentSet(200);
  /** How often each question was declined since the user last spoke. */
  readonly declines = new Map<string, { count: number; at: number }>();
  /** The placeholders that the model has been told of. */
  readonly toldOfSecrets = new Set<string>();
  /** The input just allowed, whose "Are you sure?" needs no second prompt. */
  justAllowed: { risk: Risk; site: string } | undefined;
  /** The page that the user had open in each of their tabs, until it is left or found to hold no input of theirs. */
  readonly usersPages = new Map<number, { url: string; holdsInput?: boolean }>();
  lastPlace: Place | undefined;
  usedAt = Date.now();
  readonly #values: RecentSet;
  #mask: { saved: Secret[]; apply: Mask } | undefined;

  constructor(standing: Standing, values: string[]) {
    this.standing = standing;
    this.#values = new RecentSet(500, values);
  }

  async change(changes: Partial<Standing>): Promise<void> {
    await db.standings.put(Object.assign(this.standing, changes, { updatedAt: Date.now() }));
  }

  /** Waits for the disk only when something is new, which must then be known even if the worker dies. */
  async add(list: List, ...items: string[]): Promise<void> {
    const added = items.filter((item) => !this.standing[list].includes(item));
    if (added.length > 0) await this.change({ [list]: [...new Set([...this.standing[list], ...added])] });
  }

  /** Kept in session storage, which is memory that outlives the worker. */
  noteSecrets(values: string[]): void {
    const added = values.filter((value) => !this.#values.has(value));
    if (added.length === 0) return;
    for (const value of added) this.#values.add(value);
    this.#mask = undefined;
    void chrome.storage.session.set({ [valuesKey(this.standing.id)]: [...this.#values] });
  }

  get hasSecrets(): boolean {
    return this.#values.size > 0;
  }

  maskWith(saved: Secret[]): Mask {
    if (this.#mask?.saved !== saved) this.#mask = { saved, apply: maskFor(saved, this.#values) };
    return this.#mask.apply;
  }

  /** What another conversation read may be in the tabs that it leaves behind. */
  async inherit(earlier: Conversation): Promise<void> {
    this.noteSecrets([...earlier.#values]);
    for (const list of ['sources', 'mentioned', 'filled'] as const) await this.add(list, ...earlier.standing[list]);
  }
}

const open = new Map<string, Promise<Conversation>>();

async function load(id: string): Promise<Conversation> {
  for (const [other, loading] of open) {
    void loading.then(({ usedAt }) => Date.now() - usedAt > IDLE_MS && open.delete(other));
  }
  const key = valuesKey(id);
  const [standing, stored] = await Promise.all([
    db.standings.get(id),
    chrome.storage.session.get<Record<string, string[]>>(key),
  ]);
  return new Conversation(standing ?? freshStanding(id), stored[key] ?? []);
}

export async function conversationOf(id: string): Promise<Conversation> {
  const loading = open.get(id) ?? load(id);
  open.set(id, loading);
  return Object.assign(await loading, { usedAt: Date.now() });
}

export async function forgetConversation(id: string): Promise<void> {
  open.delete(id);
  await Promise.all([db.standings.delete(id), chrome.storage.session.remove(valuesKey(id))]);
}

const KEPT_WITHOUT_A_CHAT_MS = 30 * 24 * 60 * 60_000;

/** A chat's standing lasts as long as the chat. Those of external agents and workflows would otherwise pile up. */
export async function forgetOldConversations(): Promise<void> {
  const old = await db.standings
    .where('updatedAt')
    .below(Date.now() - KEPT_WITHOUT_A_CHAT_MS)
    .primaryKeys();
  const chats = new Set(old.length > 0 ? await db.chats.toCollection().primaryKeys() : []);
  await db.standings.bulkDelete(old.filter((id) => !chats.has(id)));
}
