import type { InputOf } from '../protocol/catalog.ts';
import type { Reply } from '../protocol/reply.ts';
import type { Rest } from '../snapshot/snapshot.ts';
import type { ActionContext } from './context.ts';

export interface Outcome extends Reply {
  /** The text is only the start of a snapshot. */
  rest?: Rest;
}

export type Handler<Input> = (input: Input, context: ActionContext) => Promise<Outcome>;

/** A handler for each of these action specs; a missing one is a type error. */
export type Handlers<Actions> = { [Name in keyof Actions]: Handler<InputOf<Actions[Name]>> };
