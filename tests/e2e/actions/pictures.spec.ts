import { expect, html, test } from '../../support/pages.ts';
import { colorIn } from '../../support/pixels.ts';
import { startProvider } from '../../support/provider.ts';
import { saveSetting } from '../../support/settings.ts';

const square = (color, left, top, side = 100) =>
  `<div id="${color}" style="position:absolute;left:${left}px;top:${top}px;width:${side}px;height:${side}px;background:${color}"></div>`;

async function shoot(tab, input) {
  const { data, images } = await tab.act('screenshot', input);
  const find = async (color) =>
    (await colorIn(tab.mcp, images[0].data, color)).box?.map((edge) => edge / (data.scale ?? 1));
  return { data, find };
}

const near = (edges) => edges.map((edge) => expect.closeTo(edge, -0.8));

test('screenshots of the viewport, an element, a framed element and the full page are in CSS pixels', async ({
  tab,
}) => {
  const frame = `<iframe src="${tab.site.url('/framed', 'other.localhost')}" style="position:absolute;top:1200px"></iframe>`;
  await tab.open(
    `${square('red', 200, 50)}${frame}<div id="tall" style="position:absolute;top:0;left:0;width:150px;height:2600px">${square('blue', 20, 2400)}</div>`,
    {
      '/framed': html(square('lime', 30, 20, 60)),
    },
  );
  const view = await shoot(tab);
  expect([await view.find('red'), await view.find('blue')]).toEqual([near([200, 50, 300, 150]), undefined]);
  expect(await (await shoot(tab, { selector: '#blue' })).find('blue')).toEqual(near([0, 0, 100, 100]));
  const page = await shoot(tab, { full_page: true });
  expect([await page.find('red'), await page.find('blue')]).toEqual([
    near([200, 50, 300, 150]),
    near([20, 2400, 120, 2500]),
  ]);
  expect(await (await shoot(tab, { selector: '#tall' })).find('blue')).toEqual(near([20, 2400, 120, 2500]));
  expect(await (await shoot(tab, { selector: '#lime' })).find('lime')).toEqual(near([0, 0, 60, 60]));
});

test('a screenshot covers secret fields and their values elsewhere, and leaves the page as it was', async ({ tab }) => {
  const big = 'font:900 60px sans-serif';
  await tab.open(
    `<input type="password" value="MMM-hunter-2" style="color:red;${big}">
    <p style="color:blue;${big}">MMM-hunter-2</p><p style="color:magenta;${big}">MMM public</p>
    <iframe src="${tab.site.url('/card', 'other.localhost')}" style="position:fixed;top:0;right:0"></iframe>`,
    {
      '/card': html(`<input value="4242 4242 4242 4242" style="color:lime;${big}">`),
    },
  );
  const styles = `[...document.querySelectorAll('input, p')].map((one) => getComputedStyle(one).filter + getComputedStyle(one).color)`;
  const before = await tab.inPage(styles);
  const { find } = await shoot(tab);
  expect([await find('red'), await find('blue'), await find('lime')]).toEqual([undefined, undefined, undefined]);
  expect(await find('magenta')).toBeDefined();
  expect(await tab.inPage(styles)).toEqual(before);
});

const CANVAS_APP = `<canvas width="500" height="260" style="margin:17px"></canvas><script>
  const canvas = document.querySelector('canvas'), shapes = { red: [40, 60, 90], blue: [431, 203, 8] };
  window.draw = () => {
    const context = canvas.getContext('2d');
    context.clearRect(0, 0, 500, 260);
    for (const [color, [x, y, side]] of Object.entries(shapes)) (context.fillStyle = color), context.fillRect(x, y, side, side);
  };
  window.moveRed = () => ((shapes.red[0] = 250), draw());
  draw();
  canvas.onclick = ({ offsetX, offsetY }) =>
    note(Object.entries(shapes).find(([, [x, y, side]]) => offsetX >= x && offsetX <= x + side && offsetY >= y && offsetY <= y + side)?.[0] ?? 'miss');
</script>`;

test('click_vlm clicks what the model finds in the pixels, looks twice at what is small, and never guesses', async ({
  tab,
}) => {
  await tab.open(CANVAS_APP);
  const click = async (prompt) => (await tab.attempt('click_vlm', { prompt })).data;
  expect((await click('red')).error).toBe('no_vision_model');

  // Like a real model it is some pixels off, which is more than the blue square is wide.
  const SLIP = 10;
  let whileLooking = () => {};
  const provider = await startProvider(async ({ images, last, body }) => {
    const { width, height, box } = await colorIn(
      tab.mcp,
      images[0].toString('base64'),
      /red|blue|lime/.exec(last.split('\n').findLast((line) => /^the /.test(line)))[0],
    );
    expect(width <= 1280 && height <= 768).toBe(true);
    await whileLooking();
    if (!box) return '{"found":false}';
    const [left, top, right, bottom] = box.map((edge) => edge + SLIP);
    const thousandths = [top / height, left / width, bottom / height, right / width].map((edge) =>
      Math.round(edge * 1000),
    );
    return JSON.stringify(body.model === 'gemini' ? { box_2d: thousandths } : { bbox_2d: [left, top, right, bottom] });
  });
  await saveSetting(tab.mcp, 'visionModel', provider.choice);
  expect(await click('the red square')).toMatchObject({
    x: expect.any(Number),
    element: expect.stringContaining('canvas'),
  });
  expect(provider.requests).toHaveLength(1);
  await click('the blue dot');
  expect(provider.requests).toHaveLength(3);
  await saveSetting(tab.mcp, 'visionModel', { ...provider.choice, model: 'gemini' });
  await click('the blue dot');

  expect((await click('the lime circle')).error).toBe('not_found');
  whileLooking = () => tab.inPage('moveRed()');
  expect((await click('the red square')).error).toBe('page_changed');
  await tab.expectNoted('red', 'blue', 'blue');
  expect(provider.errors).toEqual([]);
  await saveSetting(tab.mcp, 'visionModel', null);
  provider.close();
});
