import type { Gate } from '../policy/gate.ts';
import type { Caller } from '../protocol/caller.ts';
import type { Call } from '../protocol/parse-call.ts';
import type { Reply } from '../protocol/reply.ts';

export interface ActionContext {
  call: Call;
  caller: Caller;
  gate: Gate;
  /** Runs a step through the whole pipeline, under this call's tab locks. Its text is not paged. */
  run(tool: string, args: unknown): Promise<Reply>;
}
