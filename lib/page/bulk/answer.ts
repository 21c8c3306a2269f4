import { isSecretField } from '../controls/secrets.ts';
import { attribute, isConcealed, matches, plain, queryAll, visibleText } from '../dom.ts';
import { mention } from '../controls/describe.ts';
import { shorten, squash } from '../text.ts';
import { soundsBad } from './tone.ts';

/** What a page says about the form that was sent to it. A click can land well and the record still be turned down. */
export interface Answer {
  complaints: string[];
  notices: string[];
  /** The start of what each of its text fields holds. */
  typed: string[];
}

const MESSAGES = `[role=alert], [role=status], [aria-invalid=true], output, ${'error invalid danger negative alert flash toast snack notice notif message success'
  .split(' ')
  .map((word) => `[class*=${word} i]`)
  .join(', ')}`;
const BAD_CLASS = /(?:^|[\s_-])(?:error|errors|errorlist|invalid|danger|negative|failure)(?:$|[\s_-])|[a-z]Error/;
const GOOD_CLASS = /success|positive/i;
const LONGEST_MESSAGE = 400;

export function readAnswer(): Answer {
  const shown = queryAll(MESSAGES).filter((element) => !isConcealed(element));
  const answer: Answer = { complaints: [], notices: [], typed: [] };
  for (const element of shown) {
    if (matches(element, 'input, select, textarea')) {
      if (attribute(element, 'aria-invalid') === 'true')
        answer.complaints.push(`${mention(element)} is marked invalid`);
      continue;
    }
    // Red buttons and a list's status badges are not messages.
    if (
      matches(
        element,
        'a, button, label, a *, button *, tr *:not(form *), li *:not(form *), [class*=badge], [class*=label]',
      )
    )
      continue;
    const text = squash(visibleText(element));
    if (
      !/\p{L}{2}/u.test(text) ||
      text.length > LONGEST_MESSAGE ||
      plain(element).querySelector('input, select, textarea')
    )
      continue;
    const classes = attribute(element, 'class') ?? '';
    const isAnnounced = matches(element, '[role=alert], [role=status], [class*=alert], [class*=toast], [class*=flash]');
    const isBad = BAD_CLASS.test(classes) || (isAnnounced && soundsBad(text) && !GOOD_CLASS.test(classes));
    answer[isBad ? 'complaints' : 'notices'].push(shorten(text, 160));
  }
  const fields = queryAll(
    'textarea, input:is([type=text], [type=email], [type=number], :not([type]))',
  ) as HTMLInputElement[];
  answer.typed = fields.flatMap((field) => (field.value && !isSecretField(field) ? field.value.slice(0, 200) : []));
  return answer;
}
