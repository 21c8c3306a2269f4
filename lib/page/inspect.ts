import { describe } from './controls/describe.ts';
import { isSecretField, MASK } from './controls/secrets.ts';
import { isToggle } from './controls/states.ts';
import { boxOf, elementAt, focusedElement, isConcealed, isDisabled, plain, queryAll, shadowOf } from './dom.ts';
import type { Entry, Point } from './entry.ts';
import { elementOf, heldElement, idOf, verifiedElement } from './ids.ts';
import { heldText } from './input/fields.ts';
import { attributesOf, select } from './query.ts';
import { fold } from './text.ts';
import { wholePage } from './walk/coverage.ts';
import { isOutside, viewport } from './walk/sight.ts';
import { Walker } from './walk/walker.ts';

const elementOrRoot = (id: number | undefined) => (id === undefined ? document.documentElement : elementOf(id));

export const inspectApi = {
  verify: (id: number): void => void verifiedElement(id),
  /** Undefined once it has left the page. */
  describe(id: number): Entry | undefined {
    const element = heldElement(id);
    return element && plain(element).isConnected ? describe(element) : undefined;
  },
  elements: (ids: number[]): (Element | undefined)[] => ids.map(heldElement),
  idOfNode: (_: unknown, [element]: Element[]): number => (element ? idOf(element) : -1),
  idAt({ x, y }: Point): number | undefined {
    const element = elementAt(x, y);
    return element ? idOf(element) : undefined;
  },
  focusedId: (): number => idOf(focusedElement() ?? document.documentElement),

  /** The text that a person can see in it. */
  text(id?: number): string {
    const { lines } = new Walker(wholePage(), { cursor: false }, [elementOrRoot(id)]);
    const said = lines.all.map(({ entry: { hidden, name, text } }) => (hidden ? '' : [name, text].join(' ').trim()));
    return said.filter(Boolean).join('\n');
  },
  value(id: number): string | boolean {
    const element = elementOf(id);
    if (isToggle(element)) return element.checked;
    const text = heldText(element);
    return text && isSecretField(element) ? MASK : text;
  },
  html(id?: number): string {
    // A `value` attribute may hold a secret; looking at the fields has the worker mask it.
    inspectApi.lookAtSecrets();
    return plain(elementOrRoot(id)).outerHTML;
  },
  lookAtSecrets: (): void => queryAll('input').forEach(isSecretField),
  box(id: number) {
    const { x, y, width, height } = boxOf(elementOf(id));
    return { x, y, width, height };
  },
  inspect(id: number) {
    const element = elementOf(id);
    const { localName, scrollTop, scrollLeft, scrollWidth, scrollHeight, clientWidth, clientHeight } = plain(element);
    return {
      tag: localName,
      visible: !isConcealed(element),
      in_viewport: !isOutside(boxOf(element), viewport()),
      enabled: !isDisabled(element),
      attributes: attributesOf(element),
      scroll: { top: scrollTop, left: scrollLeft, width: scrollWidth, height: scrollHeight },
      client: { width: clientWidth, height: clientHeight },
    };
  },

  /** How often the text is drawn on the page. */
  countText(text: string): number {
    const hosts = queryAll('*').flatMap((element) => [...(shadowOf(element)?.children ?? [])]);
    const parts = [document.body, ...hosts].filter((part) => part instanceof HTMLElement && part.checkVisibility());
    return fold(parts.map((part) => (part as HTMLElement).innerText).join('\n')).split(fold(text)).length - 1;
  },
  countVisible: (selector: string): number => select({ selector }).filter((element) => !isConcealed(element)).length,
  isShown: (id: number): boolean => !isConcealed(elementOf(id)),
  readyState: () => document.readyState,

  /** Text that somebody has typed and that leaving would lose. */
  hasUnsavedInput: (): boolean =>
    queryAll('textarea, input:not([type=search], [type=password], [type=hidden])').some((field) => {
      const { value, defaultValue, type } = field as HTMLInputElement;
      return (
        /^(?:text|textarea|email|tel|url|number)$/.test(type) &&
        value.trim() !== '' &&
        value !== defaultValue &&
        !isConcealed(field)
      );
    }),
};
