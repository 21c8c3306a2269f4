import { ToolError } from '../protocol/errors.ts';
import { z } from '../protocol/zod.ts';
import type { EntryBody } from '../store/tables/chats.ts';
import { execute } from '../tools/execute.ts';
import { checkSiteNote } from '../tools/gate/chat.ts';
import { limitFor } from './conduct.ts';
import type { Scene } from './scene.ts';

const LONGEST_NOTE = 600;

export function parseInput<Schema extends z.ZodObject>(schema: Schema, input: object): z.output<Schema> {
  const result = schema.safeParse(Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)));
  if (result.success) return result.data;
  throw new ToolError(
    'invalid_input',
    z.prettifyError(result.error),
    `It takes: ${Object.keys(schema.shape).join(', ')}.`,
  );
}

function define<Schema extends z.ZodObject>(
  description: string,
  input: Schema,
  run: (input: z.output<Schema>, scene: Scene, callId: string) => Promise<EntryBody>,
) {
  return {
    description,
    input,
    run: async (given: object, scene: Scene, callId: string) => run(parseInput(input, given), scene, callId),
  };
}

/** Tools that only put something in the chat. */
export const CHAT_TOOLS = {
  plan: define(
    'Show the user the steps that you expect, and about how many actions they will take.',
    z.object({ steps: z.array(z.string()), actions: z.number().optional() }),
    async ({ steps, actions = 0 }, { journal: { run }, budgets }) => {
      // The first action may have come before the plan, in the same turn.
      if (run.steps <= 1) run.stepLimit = limitFor(budgets.steps, actions);
      return { kind: 'plan', steps };
    },
  ),
  ask_user: define(
    'Ask and wait for the answer. hand_over: the user is to act in the tab, such as for a sign-in, code or CAPTCHA.',
    z.object({ question: z.string(), choices: z.array(z.string()).optional(), hand_over: z.boolean().optional() }),
    async ({ question, choices, hand_over }, { journal: { run }, caller }, callId) => {
      if (hand_over && run.tabId !== undefined)
        await execute('browser_tab', { action: 'activate', tab: run.tabId }, caller);
      return { kind: 'question', callId, text: question, choices, handOver: hand_over };
    },
  ),
  site_note: define(
    'With your final answer, if this site was hard to work out: propose a short note for next time (entry URL, order of steps, limits; no personal data).',
    z.object({ text: z.string().max(LONGEST_NOTE) }),
    async ({ text }, { journal: { run } }) => {
      const { site, lastActionFailed } = run.conduct;
      if (!site || run.steps === 0 || lastActionFailed) {
        throw new ToolError('blocked', 'A note can only follow a success on a site.', 'Give your answer without one.');
      }
      await checkSiteNote(run.chatId, site, text);
      return { kind: 'note', site, text, status: 'proposed' };
    },
  ),
};
