import { Command } from 'commander';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { toWords } from '../../host/cli/action-arguments.ts';
import { addActionCommands } from '../../host/cli/action-commands.ts';
import TOOLS from '../../host/cli/action-table.static.ts';
import { runAction } from '../../host/cli/run-action.ts';
import { printable } from '../../host/report.ts';

vi.mock('../../host/cli/run-action.ts');

function inputOf(...words) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  program.parse(addActionCommands(program, words), { from: 'user' });
  return runAction.mock.lastCall[2];
}

test('the example in the help of every action gives that example', () => {
  for (const { command, actions } of TOOLS) {
    for (const action of actions) {
      expect(inputOf(command, action.name, ...toWords(action, action.example)), action.name).toEqual(action.example);
    }
  }
});

test.each([
  ['page click e12', { ref: 'e12' }],
  ['page click_selector --selector #a', { selector: '#a' }],
  ['page fill e3 007', { ref: 'e3', text: '007' }],
  ['page fill --name City e5', { name: 'City', text: 'e5' }],
  ['page fill e3 @ada', { ref: 'e3', text: '@ada' }],
  ['page type hello', { text: 'hello' }],
  ['page scroll --dy -300', { dy: -300 }],
  ['page screenshot --full_page e4', { full_page: true, ref: 'e4' }],
  ['page select-option e2 --labels [bug] --labels b', { ref: 'e2', labels: ['[bug]', 'b'] }],
  ['page select_option e2 --labels ["a","b"]', { ref: 'e2', labels: ['a', 'b'] }],
  ['page upload e1 a.txt b.txt', { ref: 'e1', files: ['a.txt', 'b.txt'] }],
  ['page drag --text Card e9', { text: 'Card', to_ref: 'e9' }],
  ['page dialog false', { accept: false }],
  ['page dialog --accept false', { accept: false }],
  ['page dialog --accept=no', { accept: false }],
  ['page dialog --no-accept', { accept: false }],
  ['page batch [{"action":"wait"}] --rows [2026].csv', { steps: [{ action: 'wait' }], rows: '[2026].csv' }],
  ['page fill_form [] --submit', { fields: [], submit: true }],
  ['page fill_form --submit false []', { fields: [], submit: false }],
  ['page fill_form [] --submit Yes', { fields: [], submit: 'Yes' }],
  ['page snapshot --session s2 --tab 7', { session: 's2', tab: 7 }],
  ['session close s2', { session: 's2' }],
])('%s', (line, input) => expect(inputOf(...line.split(' '))).toEqual(input));

test.each([
  ['page fill e3 two words', '"words" is one argument too many'],
  ['page fill e3', 'text is missing'],
  ['page scroll --dy far', 'dy must be a number'],
  ['page scroll sideways', 'direction must be one of'],
  ['page dialog --accept=maybe', 'must be true or false'],
  ['page batch {oops', 'steps must be JSON'],
  ['page click --nme Save', 'Did you mean --name'],
  ['page clik', 'Did you mean click'],
])('%s is refused', (line, message) => expect(() => inputOf(...line.split(' '))).toThrow(message));

test('any text can be typed, also text that looks like a flag', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('--json', '--help', '--ref=e1', '--', ''));
  fc.assert(
    fc.property(texts, (text) => {
      expect(inputOf('page', 'fill', 'e1', '--text', text)).toEqual({ ref: 'e1', text });
      expect(inputOf('page', 'fill', 'e1', '--', text)).toEqual({ ref: 'e1', text });
    }),
  );
});

test('page text cannot steer the terminal, and JSON stays JSON', () => {
  expect(printable('a\u001b[2J\tb\r\n')).toBe('a\\u001b[2J\tb\\u000d\n');
  expect(JSON.parse(printable(JSON.stringify('\u009b\u007f')))).toBe('\u009b\u007f');
});
