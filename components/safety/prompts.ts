import { db } from '../../lib/store/db.ts';
import type { Prompt } from '../../lib/store/tables/safety.ts';

/** The prompts that wait for an answer, oldest first: one conversation's, or all. Works inside `liveQuery`. */
export const openPrompts = (conversationId?: string): Promise<Prompt[]> =>
  db.prompts
    .orderBy('at')
    .filter((prompt) => conversationId === undefined || prompt.conversationId === conversationId)
    .toArray();
