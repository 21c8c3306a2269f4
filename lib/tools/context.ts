import type { Page } from '../browser/page.ts';
import type { Session } from '../browser/sessions/index.ts';
import type { Gate } from '../policy/gate.ts';
import type { Caller } from '../protocol/caller.ts';
import type { Call } from '../protocol/parse-call.ts';
import type { Reply } from '../protocol/reply.ts';

export interface PageRequest {
  /** A tab other than the call's own, such as one that it has just opened. */
  tabId?: number;
  /** The call is about to leave this page or to answer its dialog, so it need not be readable or allowed. */
  asIs?: boolean;
}

export interface ActionContext {
  call: Call;
  caller: Caller;
  gate: Gate;
  /** The batch, workflow or other call that this one is a step of. */
  parent?: ActionContext;
  /** The session that the call names, else the caller's current one. */
  session(): Promise<Session>;
  /** The session's target tab: locked for this call, attached, awake and allowed by policy. */
  page(request?: PageRequest): Promise<Page>;
  /** Runs a step through the whole pipeline, under this call's tab locks. Its text is not paged. */
  run(tool: string, args: unknown): Promise<Reply>;
  /** Goes with the reply, for the panel's timeline. */
  details: NonNullable<Reply['details']>;
}
