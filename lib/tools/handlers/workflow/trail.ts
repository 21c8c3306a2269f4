import type { Located } from '../../../browser/locate.ts';
import type { Frame } from '../../../cdp/frame.ts';
import { MASK } from '../../../page/controls/secrets.ts';
import type { Reply } from '../../../protocol/reply.ts';
import { ToolError } from '../../../protocol/errors.ts';
import { type Anchor, MOST_STEPS, type WorkflowStep } from '../../../protocol/workflow.ts';
import { db } from '../../../store/db.ts';
import { generalise, pathPattern, withoutSecrets } from '../../../workflows/generalise.ts';
import { saveWorkflow } from '../../../workflows/library.ts';
import { aimedParts, reaim } from '../../../workflows/steps.ts';
import type { ActionContext } from '../../context.ts';
import { maskSecrets } from '../../gate/chat.ts';
import { onStep } from '../../step-listeners.ts';

interface Touch extends Located {
  like: Promise<Anchor | undefined>;
  /** The tab's address at the time. */
  url: string;
}

const KEPT_MS = 86_400_000;
const PRUNE_EVERY = 100;
/** Most looking around is for the model's own sake, and a replay has no use for it. */
const KEPT_LOOKS = ['wait', 'hover', 'scroll_find', 'extract_list', 'save_pdf'];

const touches = new WeakMap<ActionContext, Touch[]>();
const untrailed = new WeakSet<ActionContext>();
let writing: Promise<unknown> = Promise.resolve();

/** A batch's first row shows how the job is done; the others add nothing. */
export const keepOutOfTrail = (context: ActionContext): void => void untrailed.add(context);

const topOf = (frame: Frame): Frame => (frame.parent ? topOf(frame.parent) : frame);

function isTrailed({ call: { tool, action, spec, input }, parent }: ActionContext): boolean {
  if (parent && (untrailed.has(parent) || !['batch', 'run'].includes(parent.call.action))) return false;
  if (tool !== 'browser_page') return spec.effect === 'navigate' && input.url !== undefined;
  return ['navigate', 'interact', 'write', 'script'].includes(spec.effect) || KEPT_LOOKS.includes(action);
}

function expectationOf({ data, text = '' }: Reply): WorkflowStep['expect'] {
  const [, announced = '""'] = /^[+~] (?:status|alert) (".*?[^\\]")/m.exec(text) ?? [];
  // Numbers differ from run to run.
  const [words = ''] = (JSON.parse(announced) as string)
    .split(/\S*[\d…]\S*/)
    .map((part) => part.trim())
    .sort((a, b) => b.length - a.length);
  const expect = {
    ...(typeof data.url === 'string' && { path: pathPattern(data.url) }),
    ...(words.length > 3 && { text: words }),
  };
  return Object.keys(expect).length > 0 ? expect : undefined;
}

async function stepsOf(context: ActionContext, reply: Reply): Promise<WorkflowStep[]> {
  const { tool, action, input, spec } = context.call;
  if (tool !== 'browser_page') return [{ action: 'navigate', url: input.url }];
  const step: WorkflowStep = { action, ...structuredClone(input) };
  const anchors = await Promise.all((touches.get(context) ?? []).map(({ like }) => like));
  const parts = aimedParts(step);
  for (const [at, part] of parts.entries()) {
    const like = anchors[at];
    // A point on a canvas, or a wrapper that a selector names, has no features to be found by.
    const isFeatureless =
      part.x !== undefined || (like?.role === 'text' && (part.selector ?? part.xpath) !== undefined);
    if (like && !isFeatureless) reaim(step, part, { like });
  }
  const other = anchors[parts.length];
  const expect = spec.effect === 'interact' || spec.effect === 'write' ? expectationOf(reply) : undefined;
  const { submit, to_ref, to_text, to_selector, ...rest } = step;
  if (other && typeof submit === 'string') return [rest, { action: 'click', like: other, expect }];
  return [other && (to_ref ?? to_text) ? { ...rest, to_like: other, expect } : { ...step, expect }];
}

async function note(context: ActionContext, reply: Reply, session: Promise<{ id: string }>): Promise<void> {
  const { conversationId } = context.caller;
  const url = touches.get(context)?.[0]?.url ?? reply.details?.url ?? '';
  const steps = (await stepsOf(context, reply)).map(withoutSecrets);
  const common = { conversationId, sessionId: (await session).id, at: Date.now() };
  const id = await db.trail.bulkAdd(
    await maskSecrets(
      conversationId,
      steps.map((step) => ({ ...common, url, step })),
    ),
  );
  if (id % PRUNE_EVERY < steps.length) await pruneTrail(conversationId);
}

export async function pruneTrail(conversationId = ''): Promise<void> {
  await db.trail
    .where('at')
    .below(Date.now() - KEPT_MS)
    .delete();
  const ids = await db.trail.where({ conversationId }).primaryKeys();
  await db.trail.bulkDelete(ids.slice(0, -2 * MOST_STEPS));
}

/** Makes a workflow of the steps done since the last save, from the page where they began. */
export async function saveTrail(name: string, conversationId: string, session?: string, last?: number) {
  await writing;
  const all = await db.trail.where({ conversationId }).sortBy('id');
  const own = all.filter(({ sessionId }) => sessionId === (session ?? all.at(-1)?.sessionId));
  const opens = (step?: WorkflowStep) => step?.action === 'navigate' && step.url !== undefined;
  const taken = own
    .slice(-(last ?? own.length))
    .filter(({ step }, at, list) => !(opens(step) && opens(list[at + 1]?.step)));
  const [first] = taken;
  if (!first)
    throw new ToolError(
      'invalid_input',
      'No step has been done since the last save.',
      'Do the job once, then save it.',
    );
  if (taken.length >= MOST_STEPS)
    throw new ToolError('too_large', `A workflow has at most ${MOST_STEPS} steps.`, 'Give last.');
  if (JSON.stringify(taken.map(({ step }) => step)).includes(`"text":"${MASK}`)) {
    throw new ToolError(
      'invalid_input',
      'A password was typed with no target, so the step cannot be saved.',
      'Do it again with fill.',
    );
  }
  const steps = [
    ...(opens(first.step) ? [] : [{ action: 'navigate', url: first.url }]),
    ...taken.map(({ step }) => step),
  ];
  const saved = await saveWorkflow(generalise(name, steps));
  await db.trail.bulkDelete(own.map(({ id }) => id ?? -1));
  return saved;
}

export function startTrail(): void {
  onStep({
    target(context, element) {
      const earlier = touches.get(context) ?? [];
      const isAgain = earlier.at(-1)?.id === element.id && earlier.at(-1)?.frame === element.frame;
      if (!isTrailed(context) || isAgain) return;
      // Not awaited: the frame answers in order, so this is still done before any input reaches it.
      const like = element.frame.call('anchor', element.id).catch(() => undefined);
      touches.set(context, [...earlier, { ...element, like, url: topOf(element.frame).url }]);
    },
    done(context, reply) {
      if (reply.isError || reply.data.matched === false || !isTrailed(context)) return;
      const session = context.session();
      session.catch(() => {});
      writing = writing.then(() => note(context, reply, session)).catch(() => {});
    },
  });
}
