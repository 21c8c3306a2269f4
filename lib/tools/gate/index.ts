import type { Gate } from '../../policy/gate.ts';
import type { Caller } from '../../protocol/caller.ts';
import type { Call } from '../../protocol/parse-call.ts';
import { CallGate } from './call-gate.ts';

/** `parent` is the gate of the batch or workflow that this call is a step of. */
export const openGate = (call: Call, caller: Caller, parent?: Gate): Gate =>
  new CallGate(call, caller, parent instanceof CallGate ? parent : undefined);
