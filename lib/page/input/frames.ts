import { mention } from '../controls/describe.ts';
import { boxOf, elementAt } from '../dom.ts';
import type { Point } from '../entry.ts';
import { elementOf } from '../ids.ts';

/** Where a frame's own viewport starts in this one, and how it is scaled. */
function inset(frame: Element) {
  const { left, top, width, height } = boxOf(frame);
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = frame as HTMLElement;
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const [scaleX, scaleY] = [width / offsetWidth, height / offsetHeight];
  return {
    x: left + (clientLeft + parseFloat(paddingLeft)) * scaleX,
    y: top + (clientTop + parseFloat(paddingTop)) * scaleY,
    scaleX,
    scaleY,
  };
}

export const framePointApi = {
  /** A point of a child frame, in this frame's coordinates, and what keeps input from getting there. */
  pointFromFrame(frameId: number, inner: Point): { point: Point; obstacle?: string } {
    const frame = elementOf(frameId);
    const { x, y, scaleX, scaleY } = inset(frame);
    const point = { x: x + inner.x * scaleX, y: y + inner.y * scaleY };
    const hit = Number.isFinite(point.x + point.y) ? elementAt(point.x, point.y) : null;
    return { point, obstacle: hit === frame ? undefined : hit ? mention(hit) : 'the edge of the screen' };
  },

  pointInFrame(frameId: number, outer: Point): Point {
    const { x, y, scaleX, scaleY } = inset(elementOf(frameId));
    return { x: (outer.x - x) / scaleX, y: (outer.y - y) / scaleY };
  },
};
