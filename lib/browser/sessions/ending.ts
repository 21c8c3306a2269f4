import { sessionsOf } from './find.ts';
import { ready } from './follow.ts';
import { letGo, save, sessions } from './state.ts';

/**
 * Frees a conversation's sessions for others, and puts the Close or Keep question for those without `keep_alive`.
 * If the conversation goes on after all, it carries on in them. `label` names an external agent on the card.
 */
export async function endConversation(conversationId: string, label?: string): Promise<void> {
  await ready();
  for (const session of sessionsOf(conversationId)) {
    session.ended ??= { label, isAnswered: session.keepAlive };
    letGo(session.members);
    if (session.members.length === 0) sessions.delete(session.id);
  }
  await save();
}
