import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_TOOLS } from '../../lib/protocol/catalog.ts';
import { ToolError } from '../../lib/protocol/errors.ts';
import { parseCall } from '../../lib/protocol/parse-call.ts';
import { failure } from '../../lib/protocol/reply.ts';
import { toolSchema } from '../../lib/protocol/tool-schema.ts';

function refusal(args) {
  try {
    return parseCall('browser_page', args);
  } catch (error) {
    return failure(error).data;
  }
}

test('a mistake is answered with the nearest right word', () => {
  expect(refusal({ action: 'clik' })).toMatchObject({ error: 'unknown_action', _hint: 'Did you mean "click"?' });
  expect(refusal({ action: 'click', selecter: 'a' })._hint).toMatch(/^Did you mean "selector"/);
  expect(refusal({ action: 'fill', ref: 'e1' }).message).toBe('text: missing.');
  expect(refusal({ action: 'create' })._hint).toContain('browser_session');
});

test('null means absent, and a synonym is its action', () => {
  const call = parseCall('browser_page', {
    action: 'click_selector',
    selector: 'a',
    ref: null,
    url: null,
    session: null,
    tab: 7,
  });
  expect(call).toMatchObject({ action: 'click', tab: 7 });
  expect(call.input).toEqual({ selector: 'a' });
});

test('any arguments give a call or a ToolError', () => {
  const key = fc.constantFrom('ref', 'text', 'fields', 'steps', 'tab', 'session', '__proto__', 'constructor', 'x');
  const action = fc.constantFrom(...Object.keys(ALL_TOOLS.browser_page.actions), 'toString', 7);
  fc.assert(
    fc.property(action, fc.dictionary(key, fc.jsonValue({ maxDepth: 2 })), (action, rest) => {
      try {
        expect(parseCall('browser_page', { ...rest, action }).action).toBe(action);
      } catch (error) {
        expect(error).toBeInstanceOf(ToolError);
      }
    }),
  );
});

test.each(Object.keys(ALL_TOOLS))('%s tells a model of each action and parameter, in one flat object', (tool) => {
  const { description, inputSchema } = toolSchema(tool);
  for (const [action, { input }] of Object.entries(ALL_TOOLS[tool].actions)) {
    expect(description).toContain(action);
    expect(Object.keys(inputSchema.properties)).toEqual(expect.arrayContaining(Object.keys(input.shape)));
  }
});
