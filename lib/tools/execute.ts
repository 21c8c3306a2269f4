import { findSession, noteUse } from '../browser/sessions/index.ts';
import type { Caller } from '../protocol/caller.ts';
import { parseCall, type Call } from '../protocol/parse-call.ts';
import { failure, type Reply } from '../protocol/reply.ts';
import type { Effect } from '../protocol/spec.ts';
import { abortable } from '../protocol/waiting.ts';
import { pageReply, postponeStoring } from '../snapshot/paging.ts';
import { track } from './activity.ts';
import type { Outcome } from './handler.ts';
import { sayingNothingTwice } from './last-page.ts';
import { openContext, type OpenContext } from './open-context.ts';
import { handlerFor } from './registry.ts';
import { stepListeners } from './step-listeners.ts';

const INTERACTIONS: Effect[] = ['view', 'navigate', 'interact', 'write', 'script', 'compound'];
/** External agents keep their own budgets; they get a word every so many steps. */
const STEPS_BETWEEN_HINTS = 30;

async function runCall(call: Call, caller: Caller, parent?: OpenContext): Promise<Outcome> {
  const context = openContext(call, caller, runStep, parent);
  const { gate } = context;
  const act = async () => {
    caller.signal.throwIfAborted();
    await gate.admit();
    return handlerFor(call)(call.input, context);
  };
  // Stop answers at once, but the tab stays locked until the handler has noticed too.
  const acting = act().finally(context.close);
  const { rest, ...reply }: Outcome = await abortable(acting, caller.signal).catch(failure);
  const released = await gate.release({ ...reply, details: { ...context.details, ...reply.details } });
  for (const listener of stepListeners) listener.done?.(context, released);
  return { ...released, rest: rest && { ...rest, capture: async () => gate.mask(await rest.capture()) } };
}

async function runStep(tool: string, args: unknown, caller: Caller, parent: OpenContext): Promise<Reply> {
  try {
    return await runCall(parseCall(tool, args), caller, parent);
  } catch (error) {
    return failure(error);
  }
}

async function withGuidance(
  reply: Reply,
  { tool, action, spec, session: named }: Call,
  caller: Caller,
): Promise<Reply> {
  const session = await findSession(caller.conversationId, named).catch(() => undefined);
  if (!session) return reply;
  const isInteraction = INTERACTIONS.includes(spec.effect);
  const { step, isFirstUse } = noteUse(session, `${tool}.${action}`, isInteraction);
  const isLong = isInteraction && caller.source === 'external' && step % STEPS_BETWEEN_HINTS === 0;
  const advice = isLong
    ? `${step} steps so far. If you are stuck, stop and say so.`
    : isFirstUse
      ? spec.tip
      : undefined;
  const { _hint = advice, ...data } = reply.data;
  return { ...reply, data: { ...data, ...(isInteraction && { _step: step }), ...(_hint !== undefined && { _hint }) } };
}

/** The one way in for every caller. It never throws: a failure is a reply. */
export async function execute(tool: string, args: unknown, asking: Caller): Promise<Reply> {
  using cleanUp = new DisposableStack();
  try {
    const call = parseCall(tool, args);
    const { caller, end } = track(call, asking);
    cleanUp.defer(end);
    cleanUp.defer(postponeStoring());
    const { rest, ...reply } = await runCall(call, caller);
    const told = sayingNothingTwice(reply, call, caller.conversationId);
    const paged = call.action === 'snapshot_read' ? reply : pageReply(told, caller.conversationId, rest);
    return await withGuidance(paged, call, caller);
  } catch (error) {
    return failure(error);
  }
}
