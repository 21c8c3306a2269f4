import type { Risk } from '../store/tables/safety.ts';
import type { ElementFacts, Intent } from './gate.ts';

const words = (list: string) => new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${list})(?![\p{L}\p{N}])`, 'iu');

const PAYS = words(
  'pay|buy(?! again)|purchase(?! history| orders?)|donate|(?:place|submit|confirm|complete) (?:\\w+ )?(?:order|payment|booking|bid|transfer)|' +
    '(?:order|book) now|(?:make|send|authori[sz]e) (?:a )?(?:payment|money|transfer)|transfer (?:money|funds|now)|withdraw|' +
    '(?:subscribe|upgrade|renew|transfer|send|book|charge) (?:\\S+ ){0,3}[$€£¥]\\s?\\d+|' +
    'bezahlen|kaufen|zahlungspflichtig|payer|acheter|pagar|comprar',
);
const PAYS_CJK =
  /支付(?!宝|方式|记录)|付款(?!方式|记录)|购买(?!记录)|下单|提交订单|确认订单|转账|充值|購入|支払う|注文を確定|결제하기/;
const DESTROYS = words(
  'delete|remove|erase|destroy|wipe|purge|discard|revoke|terminate|deactivate|uninstall|drop (?:table|database)|' +
    '(?:move to|empty) (?:the )?(?:trash|bin)|clear (?:all )?(?:data|history)|factory reset|force push|transfer ownership|' +
    '(?:close|cancel) (?:\\w+ )?(?:account|subscription|membership|order|booking|reservation|plan)|' +
    'löschen|entfernen|supprimer|eliminar|borrar|excluir',
);
const DESTROYS_CJK = /(?<!已)删除|刪除|移除|清空|销毁|注销账[户号]|取消订[单阅]|削除|삭제/;
/** Undone as easily as done. */
const HARMLESS = words('filters?|formatting|labels?|tags?|(?:from )?(?:cart|basket|bag)|search|selection|sort');
const FINAL =
  /can(?:not|'t|’t| not) be (?:undone|reversed|recovered)|permanently|irreversibl|(?:无法|不可)(?:撤销|恢复)/i;
const AGREES =
  /^\W*(?:(?:ok(?:ay)?|yes|confirm|continue|proceed|submit|accept|do it|i understand|ja|oui)\b|确[定认]|是|继续|好)/i;
const BINS = /^(?:trash|bin|recycle bin|回收站)$/i;

const TAKES_TEXT = new Set(['textbox', 'searchbox', 'combobox', 'spinbutton']);
const ONLY_CHOOSES = new Set(['checkbox', 'radio', 'tab', 'heading']);
/** A longer name is a headline or a row, whose words say nothing of what a click does. */
const LEADING_WORDS = { link: 1, other: 4 };

function riskInWords(text: string): Risk | undefined {
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  if (PAYS.test(plain) || PAYS_CJK.test(plain)) return 'pay';
  return DESTROYS.test(plain) || DESTROYS_CJK.test(plain) ? 'destroy' : undefined;
}

/** Of a control's name, or a tool's. */
export function riskInName(name: string, role = 'button'): Risk | undefined {
  const all = name.trim().split(/\s+/);
  const count = role === 'link' ? LEADING_WORDS.link : LEADING_WORDS.other;
  const isCommand = role === 'button' || all.length <= LEADING_WORDS.other;
  const risk = riskInWords(isCommand ? name : all.slice(0, count).join(' '));
  return risk === 'destroy' && all.length <= LEADING_WORDS.other && HARMLESS.test(name) ? undefined : risk;
}

/** Of agreeing to a dialog. */
export const riskInDialog = (text: string): Risk | undefined =>
  riskInWords(text) ?? (FINAL.test(text) ? 'destroy' : undefined);

const baseKey = (key: string) => (key.split(/\+(?=.)/).at(-1) ?? key).toLowerCase();
const isEnter = (key: string) => /^(?:(?:numpad)?enter|return|\r|\n)$/.test(baseKey(key));

/** It does what a click on the element would. */
export const activates = (element: ElementFacts, intent: Intent): boolean =>
  intent.kind === 'click' ||
  (intent.kind === 'key' &&
    !TAKES_TEXT.has(element.role) &&
    (isEnter(intent.key) || /^(?: |space)$/.test(baseKey(intent.key))));

export const submits = (element: ElementFacts, intent: Intent): boolean =>
  (element.submits && activates(element, intent)) ||
  (element.form !== undefined &&
    intent.kind === 'key' &&
    isEnter(intent.key) &&
    element.role !== 'button' &&
    !element.href);

/** Keys that only move about, and so carry no content. */
export const onlyMoves = (key: string): boolean =>
  /^(?:tab|esc(?:ape)?|(?:arrow)?(?:up|down|left|right)|page(?:up|down)|home|end)$/.test(baseKey(key));

export function riskOf(element: ElementFacts, intent: Intent): { risk: Risk; what: string } | undefined {
  const { name, role, form, dialogText } = element;
  const found = (risk: Risk | undefined, what: string) => risk && { risk, what };
  if (intent.kind === 'drag') return found(BINS.test(name) ? 'destroy' : undefined, name);
  if (intent.kind === 'key' && /^(?:del(?:ete)?|backspace)$/.test(baseKey(intent.key))) {
    return found(TAKES_TEXT.has(role) ? undefined : 'destroy', `${intent.key} ${name}`.trim());
  }
  const isSubmit = submits(element, intent);
  if (!isSubmit && (!activates(element, intent) || TAKES_TEXT.has(role) || ONLY_CHOOSES.has(role))) return undefined;
  const pressed = isSubmit && !element.submits ? (form?.submitName ?? '') : name;
  const named = isSubmit && form?.hasCardField ? 'pay' : riskInName(pressed, isSubmit ? 'button' : role);
  const agreed = dialogText && AGREES.test(pressed) ? riskInDialog(dialogText) : undefined;
  return found(named ?? agreed, dialogText ? `${pressed}: ${dialogText}` : pressed);
}
