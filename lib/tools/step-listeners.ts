import type { Located } from '../browser/locate.ts';
import type { Reply } from '../protocol/reply.ts';
import type { ActionContext } from './context.ts';

export interface StepListener {
  /** An action has found this element and is about to touch it. A form has one for each field, in order. */
  target?(context: ActionContext, element: Located): Promise<void> | void;
  /** A call or a step of one has ended. The reply is masked and not yet paged. */
  done?(context: ActionContext, reply: Reply): void;
}

export const stepListeners: StepListener[] = [];
export const onStep = (listener: StepListener): void => void stepListeners.push(listener);
