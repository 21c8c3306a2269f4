import type { Protocol } from 'devtools-protocol';
import type { Point } from '../../page/entry.ts';
import type { Page } from '../page.ts';
import { sendInput } from './send.ts';

export type Button = 'left' | 'right' | 'middle';
type MouseEvent = Partial<Protocol.Input.DispatchMouseEventRequest> &
  Pick<Protocol.Input.DispatchMouseEventRequest, 'type'>;

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };

const dispatch = (page: Page, event: MouseEvent) =>
  sendInput(page, 'Input.dispatchMouseEvent', { ...page.pointer, ...event });

export function moveMouse(page: Page, { x, y }: Point, modifiers = 0): Promise<void> {
  Object.assign(page.pointer, { x, y });
  return dispatch(page, { type: 'mouseMoved', button: page.pointer.buttons ? 'left' : 'none', modifiers });
}

export function setButton(
  page: Page,
  isDown: boolean,
  button: Button = 'left',
  clickCount = 1,
  modifiers = 0,
): Promise<void> {
  page.pointer.buttons = isDown ? BUTTON_BITS[button] : 0;
  return dispatch(page, {
    type: isDown ? 'mousePressed' : 'mouseReleased',
    button,
    clickCount,
    modifiers,
    force: isDown ? 0.5 : 0,
  });
}

export const turnWheel = (page: Page, deltaX: number, deltaY: number): Promise<void> =>
  dispatch(page, { type: 'mouseWheel', deltaX, deltaY });
