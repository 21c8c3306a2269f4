import type { Caller } from '../protocol/caller.ts';
import { parseCall } from '../protocol/parse-call.ts';
import { failure, type Reply } from '../protocol/reply.ts';

/** The one way in for every caller. It never throws: a failure is a reply. */
export async function execute(tool: string, args: unknown, caller: Caller): Promise<Reply> {
  try {
    throw new Error(`${parseCall(tool, args).action} from ${caller.label} has no handler.`);
  } catch (error) {
    return failure(error);
  }
}
