import { db } from './db.ts';

export interface Setting<T> {
  /** Works inside `liveQuery`, which then follows the setting. */
  get(): Promise<T>;
  set(value: T): Promise<void>;
}

/** A key that starts with `local.` belongs to this profile alone (API keys, counters) and is never exported. */
export function defineSetting<T>(key: string, fallback: T): Setting<T> {
  return {
    get: async () => ((await db.settings.get(key))?.value as T | undefined) ?? fallback,
    set: async (value) => void (await db.settings.put({ key, value })),
  };
}
