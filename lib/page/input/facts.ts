import { captionOf } from '../controls/describe.ts';
import { hintOf } from '../controls/hint.ts';
import { nameOf } from '../controls/name.ts';
import { CONTROL_SELECTOR } from '../controls/role-kinds.ts';
import { roleOf } from '../controls/roles.ts';
import { isSecretField } from '../controls/secrets.ts';
import { attribute, closest, matches, plain, visibleText } from '../dom.ts';
import type { ElementFacts } from '../entry.ts';
import { shorten, squash } from '../text.ts';

const SUBMITTERS = 'button:not([type=button], [type=reset]), input[type=submit], input[type=image]';
const CARD_FIELDS =
  '[autocomplete*=cc-], [name*=cardnum i], [name*=card_num i], [name*=card-num i], [name*=cvc i], [name*=cvv i]';

export const formOf = (element: Element): HTMLFormElement | undefined =>
  (matches(element, 'input, button, select, textarea')
    ? (element as HTMLInputElement).form
    : (closest(element, 'form') as HTMLFormElement)) ?? undefined;

/** The first is the one that Enter presses. */
export const submittersOf = (form: HTMLFormElement): Element[] =>
  [...plain(form).elements].filter((field) => matches(field, SUBMITTERS));

function nameOrHint(element: Element): string {
  const role = roleOf(element);
  return (role && nameOf(element, role).text) || captionOf(element, 200) || hintOf(element);
}

/** Input on a button's icon or on a label reaches the control, so that is what policy must judge. */
export function factsOf(touched: Element): ElementFacts {
  const outer = closest(touched, `${CONTROL_SELECTOR}, label`) ?? touched;
  const element = (outer instanceof HTMLLabelElement && outer.control) || outer;
  const form = formOf(element);
  const submits = Boolean(form) && matches(element, SUBMITTERS);
  const submitter = submits ? element : form && submittersOf(form)[0];
  const dialog = closest(element, 'dialog, [role=dialog], [role=alertdialog]');
  const link = closest(element, 'a[href], area[href]');
  const resolve = (url: string | null) => URL.parse(url ?? '', document.baseURI)?.href ?? '';
  return {
    frameUrl: location.protocol.startsWith('http') ? location.href : origin,
    role: roleOf(element),
    name: shorten(nameOrHint(element), 200),
    href: link && resolve(attribute(link, 'href')),
    form: form && {
      action: resolve((submitter && attribute(submitter, 'formaction')) ?? attribute(form, 'action')),
      method: (submitter && attribute(submitter, 'formmethod')) ?? plain(form).method,
      submitName: submitter ? nameOrHint(submitter) : '',
      hasCardField: plain(form).querySelector(CARD_FIELDS) !== null,
    },
    submits,
    dialogText: dialog && shorten(squash(visibleText(dialog)), 200),
    secretField: isSecretField(element),
  };
}
