import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { riskInDialog, riskOf } from '../../lib/policy/risk.ts';
import {
  askToBegin,
  askToEnter,
  askToSend,
  freshStanding,
  granted,
  isRemembered,
  remembered,
} from '../../lib/policy/rules.ts';

const SITES = ['a.com', 'b.com', 'c.com', 'localhost:1'];
const PARTIES = [...SITES, '@tabs', '@file/a.csv', '@tool/mail'];
const GUARDED = { mode: 'guarded', grants: {} };

const site = fc.constantFrom(...SITES);
const party = fc.constantFrom(...PARTIES);
const need = fc.constantFrom('read', 'act');
const answer = fc.record({ allow: fc.boolean(), without: fc.subarray(PARTIES, { maxLength: 1 }), access: need });
const event = fc.oneof(
  fc.record({ offers: party }),
  fc.record({ reads: party }),
  fc.record({ enters: site, need, answer }),
  fc.record({ sendsTo: party, answer }),
);

test('in any history, nothing is entered or sent but by a yes that named it', () => {
  fc.assert(
    fc.property(fc.array(event, { maxLength: 40, size: 'max' }), (events) => {
      const standing = freshStanding('chat');
      const yeses = [];
      const put = (question, answer) => {
        if (!question || !answer.allow) return;
        Object.assign(standing, granted(standing, question, answer));
        yeses.push({
          ...question,
          answer,
          kept: question.parties?.filter((one) => !answer.without.includes(one)) ?? [],
        });
      };
      for (const { offers, reads, enters, need, sendsTo, answer } of events) {
        if (offers) standing.offered.push(offers);
        if (reads) standing.sources.push(reads);
        if (enters) put(askToBegin(standing, enters) ?? askToEnter(standing, GUARDED, enters, need), answer);
        if (sendsTo)
          put(
            askToSend(standing, GUARDED, sendsTo, () => ''),
            answer,
          );
      }
      for (const to of PARTIES.filter((to) => !askToSend(standing, GUARDED, to, () => ''))) {
        for (const from of standing.sources.filter((from) => from !== to)) {
          const named = ({ kept, ...yes }) =>
            (kept.includes(to) && kept.includes(from)) || (yes.to === to && yes.sources.includes(from));
          expect(yeses.some(named)).toBe(true);
        }
      }
      for (const one of SITES.filter((one) => !askToEnter(standing, GUARDED, one, 'act'))) {
        expect(
          yeses.some(
            (yes) => yes.kept.includes(one) || (yes.site === one && [yes.need, yes.answer.access].includes('act')),
          ),
        ).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});

test('a yes is never asked for twice', () => {
  fc.assert(
    fc.property(fc.subarray(PARTIES), fc.subarray(PARTIES), site, need, (offered, sources, target, need) => {
      const standing = { ...freshStanding('chat'), offered, sources };
      const rules = [
        () => askToBegin(standing, target),
        () => askToEnter(standing, GUARDED, target, need),
        () => askToSend(standing, GUARDED, target, () => ''),
      ];
      for (const rule of rules) {
        if (rule()) Object.assign(standing, granted(standing, rule(), { allow: true }));
      }
      expect(rules.map((rule) => rule())).toEqual([undefined, undefined, undefined]);
    }),
  );
});

test('"Always" to reading does not cover acting, and skips no consent card', () => {
  const grants = remembered({ kind: 'visit', site: 'a.com', need: 'read' }, { allow: true, always: true });
  const ask = (need) => askToEnter(freshStanding('chat'), { mode: 'guarded', grants }, 'a.com', need)?.kind;
  expect([ask('read'), ask('act')]).toEqual([undefined, 'visit']);
  const skips = (grant, ...more) =>
    isRemembered({ kind: 'consent', parties: ['a.com', ...more] }, { mode: 'guarded', grants: { 'a.com': grant } });
  expect([skips('read'), skips('act'), skips('act', '@file/a.csv'), skips('act', 'b.com')]).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

const CLICK = { kind: 'click' };
const key = (key) => ({ kind: 'key', key });
const form = (submitName, hasCardField = false) => ({ action: '', method: 'post', submitName, hasCardField });

test.each([
  ['pay', { name: 'Place your order' }, CLICK],
  ['pay', { name: 'Pay $12.00' }, key('Enter')],
  ['pay', { name: 'Ｂｕｙ now' }, key('Space')],
  ['pay', { name: '立即支付' }, CLICK],
  ['pay', { name: 'Continue', submits: true, form: form('Continue', true) }, CLICK],
  ['pay', { role: 'textbox', name: 'Amount', form: form('Send money') }, key('Control+Enter')],
  ['destroy', { name: 'Del\u200bete repository' }, CLICK],
  ['destroy', { role: 'link', name: 'Delete this page and all of its history' }, CLICK],
  ['destroy', { role: 'menuitem', name: 'Cancel my subscription' }, CLICK],
  ['destroy', { name: '删除' }, CLICK],
  ['destroy', { name: 'Yes', dialogText: 'This cannot be undone.' }, CLICK],
  ['destroy', { role: 'row', name: 'Invoice 7' }, key('Delete')],
  ['destroy', { role: 'listitem', name: 'Trash' }, { kind: 'drag' }],
  [undefined, { name: 'Cancel', dialogText: 'Delete it for good?' }, CLICK],
  [undefined, { name: 'Add to cart' }, CLICK],
  [undefined, { name: 'Remove filter' }, CLICK],
  [undefined, { name: 'Payment methods' }, CLICK],
  [undefined, { name: 'Delete' }, key('Tab')],
  [undefined, { role: 'link', name: 'Deleted items' }, CLICK],
  [undefined, { role: 'link', name: 'Why people buy fewer cars than they did' }, CLICK],
  [undefined, { role: 'textbox', name: 'Reason to delete' }, key('Backspace')],
  [undefined, { role: 'checkbox', name: 'Delete after 30 days' }, CLICK],
])('%s: %j by %j', (risk, facts, intent) => {
  expect(riskOf({ role: 'button', submits: false, ...facts }, intent)?.risk).toBe(risk);
});

test('dialogs are judged by their words', () => {
  expect(['Delete 3 files?', 'Pay €5?', 'Save changes?'].map(riskInDialog)).toEqual(['destroy', 'pay', undefined]);
});
