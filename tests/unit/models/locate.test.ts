import { afterAll, expect, test } from 'vitest';
import { locate } from '../../../lib/models/locate.ts';
import { chatModel, visionModel } from '../../../lib/models/settings.ts';
import { startProvider } from '../../support/provider.ts';

const provider = await startProvider();
afterAll(provider.close);
const image = { data: 'iVBORw0KGgo=', mimeType: 'image/png', width: 1200, height: 600 };
const request = { image, prompt: 'the red square', signal: new AbortController().signal };

async function answered(model, answer) {
  await visionModel.set({ ...provider.choice, model, seesImages: undefined });
  provider.script = [answer];
  return locate(request);
}

test('a text-only chat model is no vision model', async () => {
  await chatModel.set({ ...provider.choice, seesImages: false });
  await expect(locate(request)).rejects.toMatchObject({ code: 'no_vision_model' });
  expect(provider.requests).toEqual([]);
});

test.each([
  ['claude-sonnet-4-5', '{"bbox_2d":[240,270,360,330]}', 'in pixels of this 1200x600'],
  ['qwen2.5-vl-72b', '```json\n[{"bbox_2d": [240, 270, 360, 330], "label": "1"}]\n```', 'in pixels'],
  ['qwen3-vl-plus', '{"bbox_2d":[200,450,300,550]}', '0-1000'],
  ['google/gemini-3-flash', '[{"box_2d":[450,200,550,300]}]', 'ymin,xmin'],
])('%s is asked and read in its own coordinates', async (model, answer, asked) => {
  expect(await answered(model, answer)).toEqual({ x: 300, y: 300, width: 120, height: 60 });
  expect(provider.requests.at(-1).text).toContain(asked);
  expect(provider.requests.at(-1).images).toHaveLength(1);
});

test('"not there" is null, and anything unclear is an error and not a guess', async () => {
  expect(await answered('any', '{"found": false}')).toBeNull();
  expect(await answered('any', 'It is at (40, 50).')).toEqual({ x: 40, y: 50 });
  for (const answer of ['Top left.', '[1300,10,1400,20]', '[1,2,3]']) {
    await expect(answered('any', answer)).rejects.toMatchObject({ code: 'provider_failed' });
  }
});
