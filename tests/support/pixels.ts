/** Runs in the worker, which can decode a JPEG. */
async function findColor({ base64, color }) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data[at] - color[0]) + Math.abs(data[at + 1] - color[1]) + Math.abs(data[at + 2] - color[2]) > 120)
      continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return { width, height, box: right < 0 ? null : [left, top, right, bottom] };
}

const COLORS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255], magenta: [255, 0, 255] };

/** An image's size, and the `box` (left, top, right, bottom) around its pixels of a colour, or null. */
export const colorIn = (browser, base64, name) => browser.evaluate(findColor, { base64, color: COLORS[name] });
