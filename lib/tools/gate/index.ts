import type { Gate } from '../../policy/gate.ts';
import type { Caller } from '../../protocol/caller.ts';
import type { Call } from '../../protocol/parse-call.ts';

/** `parent` is the gate of the batch or workflow that this call is a step of. */
export const openGate: (call: Call, caller: Caller, parent?: Gate) => Gate = () => ({
  admit: async () => {},
  beforeVisit: async () => {},
  beforeUse: async () => {},
  showsFrame: async () => true,
  beforeFrame: async () => {},
  beforeInput: async () => {},
  beforeAccept: async () => {},
  reveal: async (text) => text,
  noteSecrets: () => {},
  release: async (reply) => reply,
  mask: async (text) => text,
});
