import { attribute } from '../dom.ts';

const SECRET_AUTOCOMPLETE = /(?:current|new)-password|one-time-code|cc-(?:number|csc)/i;
const SECRET_NAME = /passw(?:or)?d|card[-_ ]?(?:num|no\b)|\bcc[-_]?num|\bcv[vc]2?\b/i;
const SHORTEST_SECRET = 3;

export const MASK = '••••';

/** A password field stays secret after its "show" button has made it a text field. */
const onceSecret = new WeakSet<Element>();
const seenValues = new Set<string>();

function isCardNumber(value: string): boolean {
  const digits = value.replace(/[ -]/g, '');
  if (!/^[2-6]\d{14,15}$/.test(digits)) return false;
  const luhn = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return luhn.reduce((sum, part) => sum + (part > 9 ? part - 9 : part), 0) % 10 === 0;
}

/** Also notes the value of such a field, for `takeSecrets`. */
export function isSecretField(element: Element): boolean {
  if (!(element instanceof HTMLInputElement) || !/^(?:password|text|tel|number)$/.test(element.type)) return false;
  const isMarked =
    element.type === 'password' ||
    SECRET_AUTOCOMPLETE.test(attribute(element, 'autocomplete') ?? '') ||
    SECRET_NAME.test(`${element.name} ${element.id}`) ||
    getComputedStyle(element).getPropertyValue('-webkit-text-security') !== 'none';
  if (isMarked) onceSecret.add(element);
  const isSecret = onceSecret.has(element) || isCardNumber(element.value);
  if (isSecret && element.value.length >= SHORTEST_SECRET) seenValues.add(element.value);
  return isSecret;
}

/** The secret values met since the last call. They go to the worker, which masks them wherever they turn up. */
export function takeSecrets(): string[] {
  const values = [...seenValues];
  seenValues.clear();
  return values;
}
