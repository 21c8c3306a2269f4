import { ToolError } from '../protocol/errors.ts';
import { parseCall } from '../protocol/parse-call.ts';
import type { Caller } from '../protocol/caller.ts';
import type { Reply } from '../protocol/reply.ts';
import { execute } from '../tools/execute.ts';
import { runAddedTool } from '../tools/gate/chat.ts';
import { type Attempt, hashOf } from './conduct.ts';
import { useFile } from './file-tool.ts';
import { UNREADABLE } from './repair.ts';
import type { Scene } from './scene.ts';
import { checkScripts } from './scripts.ts';

type Input = Record<string, unknown>;

interface Plan extends Omit<Attempt, 'hash'> {
  action?: string;
  send(caller: Caller): Promise<Reply>;
}

/** Setting a value twice is setting it once, and a batch with rows goes on from the row where it was. */
const setsOrResumes = (action: string, input: Input) =>
  ['fill', 'select_option'].includes(action) || (action === 'fill_form' && !input.submit) || input.rows !== undefined;

function planFor(tool: string, input: Input, { added, journal }: Scene): Plan {
  if (UNREADABLE in input)
    throw new ToolError('invalid_input', 'The arguments were not valid JSON.', 'Send them again.');
  const addedTool = added.get(tool);
  if (addedTool) {
    const { readOnly, server, name } = addedTool;
    return {
      effect: readOnly ? 'read' : 'send',
      repeatable: readOnly,
      send: (caller) => runAddedTool({ server, tool: name, input }, caller, () => addedTool.call(input, caller.signal)),
    };
  }
  if (tool === 'file') {
    return {
      action: String(input.action),
      effect: 'read',
      repeatable: true,
      send: (caller) => useFile(input, caller),
    };
  }
  const { action, spec } = parseCall(tool, input);
  return {
    action,
    effect: spec.effect,
    repeatable: ['read', 'view', 'navigate', 'manage'].includes(spec.effect) || setsOrResumes(action, input),
    async send(caller) {
      checkScripts(input, journal.messages);
      return execute(tool, input, caller);
    },
  };
}

/** What a call is and how to send it. One that makes no sense fails when it is sent. */
export async function attemptFor(tool: string, input: Input, scene: Scene): Promise<Attempt & Plan> {
  // Where it is sent does not make it another call, nor does the order of its parameters.
  const given = Object.entries(input).filter(([key, value]) => value !== null && key !== 'session');
  const hash = await hashOf([tool, given.sort(([a], [b]) => (a < b ? -1 : 1))]);
  try {
    return { hash, ...planFor(tool, input, scene) };
  } catch (error) {
    const action = typeof input.action === 'string' ? input.action : undefined;
    return { hash, action, effect: 'read', repeatable: true, send: () => Promise.reject(error) };
  }
}
