import type { Action } from '../../browser/action.ts';
import { hasTarget, locate, type Located } from '../../browser/locate.ts';
import type { Scroll } from '../../page/input/scroll.ts';
import { hasCode } from '../../protocol/errors.ts';
import type { pageMoveActions } from '../../protocol/specs/page-move.ts';
import type { Target } from '../../protocol/target.ts';
import type { ActionContext } from '../context.ts';
import type { Handlers } from '../handler.ts';
import { interact, pick } from '../interact.ts';
import { showLine } from './write.ts';

const DIRECTIONS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };
/** A little overlap keeps the reader's place. */
const SCREEN = 0.85;

async function bringIntoView(action: Action, element: Located): Promise<void> {
  await action.begin(element.frame);
  await element.frame.call('scrollIntoView', element.id);
  showLine(action, element);
}

const scrollTo = (target: Target, context: ActionContext) =>
  interact(
    context,
    async (action) => bringIntoView(action, await pick(context, action, target, { anyMatch: true })),
    'scroll',
  );

export const scrollHandlers: Handlers<Omit<typeof pageMoveActions, 'navigate' | 'wait'>> = {
  scroll({ dx, dy, direction = 'down', pixels, position, ...target }, context) {
    const { x, y } = DIRECTIONS[direction];
    const byDirection =
      pixels === undefined ? { screens: { x: x * SCREEN, y: y * SCREEN } } : { dx: x * pixels, dy: y * pixels };
    const scroll: Scroll = position ? { position } : dx === undefined && dy === undefined ? byDirection : { dx, dy };
    const steps = async (action: Action) => {
      const element = hasTarget(target) ? await pick(context, action, target, { anyMatch: true }) : undefined;
      const frame = element?.frame ?? action.page.main;
      await action.begin(frame);
      const { before, after, max } = await frame.call('scroll', element?.id, scroll);
      Object.assign(action.data, { before, after, max, moved: after !== before });
    };
    return interact(context, steps, 'scroll');
  },

  scroll_into_view: scrollTo,
  scroll_to_text: scrollTo,

  scroll_find({ scroll_times = 20, ...target }, context) {
    const steps = async (action: Action) => {
      const { page } = action;
      await action.begin();
      for (let scrolls = 0, isAtEnd = false; ; scrolls++) {
        const element = await locate(page, target, { anyMatch: true, patienceMs: 0 }).catch((error: unknown) => {
          if (!hasCode(error, 'not_found')) throw error;
        });
        Object.assign(action.data, { found: Boolean(element), scrolls });
        if (element) return bringIntoView(action, element);
        if (isAtEnd || scrolls === scroll_times) return void (action.data.at_end = isAtEnd);
        await action.begin();
        const { before, after } = await page.main.call('scroll', undefined, { screens: { x: 0, y: SCREEN } });
        await action.settle();
        isAtEnd = after === before;
      }
    };
    return interact(context, steps, 'scroll');
  },
};
