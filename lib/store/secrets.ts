import { ToolError } from '../protocol/errors.ts';
import { db } from './db.ts';
import type { Secret } from './tables/safety.ts';

export const SECRET_NAME = /^[\p{L}\p{N}_.@-]{1,60}$/u;
/** A shorter one could not be masked without garbling pages. */
export const SHORTEST_SECRET = 4;

/** Replaces one of the same name. */
export async function saveSecret({ name, origin, value }: Secret): Promise<void> {
  if (!SECRET_NAME.test(name) || value.length < SHORTEST_SECRET) {
    throw new ToolError(
      'invalid_input',
      `A secret needs a one-word name and at least ${SHORTEST_SECRET} characters.`,
      'Change it.',
    );
  }
  await db.secrets.put({ name, origin: new URL(origin).origin, value });
}

export const listSecrets = async (): Promise<Omit<Secret, 'value'>[]> =>
  (await db.secrets.toArray()).map(({ name, origin }) => ({ name, origin }));
