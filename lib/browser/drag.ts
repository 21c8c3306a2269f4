import type { Protocol } from 'devtools-protocol';
import type { Point } from '../page/entry.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Action } from './action.ts';
import { aim, toViewport } from './aim.ts';
import { moveMouse, setButton } from './input/mouse.ts';
import { sendInput } from './input/send.ts';
import type { Located } from './locate.ts';
import type { Page } from './page.ts';

export interface Destination {
  element: Located;
  /** From the element's top left corner. */
  offset?: Point;
}

/** Libraries start a drag after a few pixels, and pick the drop target from the moves after that. */
const START_PIXELS = 12;
const STEPS = 5;

async function pointOf(page: Page, { element, offset }: Destination): Promise<Point> {
  if (element.point) return element.point;
  const { frame, id } = element;
  // What is being dragged often lies under the pointer and over the destination, so there is no hit test here.
  const inner = await frame.call('dropPoint', id, offset);
  return (await toViewport(page, frame, inner)).point;
}

export async function drag(action: Action, source: Located, destination: Destination): Promise<void> {
  const { page } = action;
  const { cdp } = page;
  await page.gate.beforeInput((await aim(page, destination.element, 'touch')).facts, { kind: 'drag' });
  const { point: from, facts } = await aim(page, source, 'press');
  await page.gate.beforeInput(facts, { kind: 'drag' });
  await action.begin(source.frame);

  let native: Protocol.Input.DragData | undefined;
  const stopListening = cdp.on('Input.dragIntercepted', ({ data }) => (native = data));
  const moveTo = async (point: Point) => {
    if (!native) return moveMouse(page, point);
    await sendInput(page, 'Input.dispatchDragEvent', { type: 'dragOver', ...point, data: native });
  };
  try {
    await sendInput(page, 'Input.setInterceptDrags', { enabled: true });
    await source.frame.call('guardPress', source.id);
    await Promise.all([moveMouse(page, from), setButton(page, true)]);
    const { outcome, instead } = await source.frame.call('endGuard');
    if (outcome !== 'landed')
      throw new ToolError(
        'covered',
        `The press reached ${instead ?? 'something else'}.`,
        'Nothing was dragged. Take a snapshot.',
      );
    for (const pixels of [START_PIXELS / 2, START_PIXELS])
      await moveMouse(page, { x: from.x + pixels, y: from.y + pixels / 4 });
    await source.frame.call('nextFrame');
    const to = await pointOf(page, destination);
    if (native) await sendInput(page, 'Input.dispatchDragEvent', { type: 'dragEnter', ...from, data: native });
    for (let step = 1; step <= STEPS; step++) {
      await moveTo({ x: from.x + ((to.x - from.x) * step) / STEPS, y: from.y + ((to.y - from.y) * step) / STEPS });
    }
    await destination.element.frame.call('nextFrame');
    await moveTo(to);
    action.isCommitted = true;
    Object.assign(page.pointer, to);
    if (native) await sendInput(page, 'Input.dispatchDragEvent', { type: 'drop', ...to, data: native });
  } finally {
    stopListening();
    if (page.pointer.buttons) await setButton(page, false).catch(() => {});
    cdp.send('Input.setInterceptDrags', { enabled: false }).catch(() => {});
  }
  // A drop can move things without changing any text, so the reply says where the source now is.
  action.checks.push(async () => {
    const box = await source.frame.call('box', source.id).catch(() => undefined);
    if (box) action.data.source_at = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  });
}
