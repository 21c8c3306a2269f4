/** A form's fields shadow its properties, even in our world: `<input name="children">` replaces `form.children`. */
export function plain<T extends Node>(node: T): T {
  if (!(node instanceof HTMLFormElement)) return node;
  return new Proxy(node, {
    get(form, key) {
      const value: unknown = Reflect.get(HTMLFormElement.prototype, key, form);
      return typeof value === 'function' ? value.bind(form) : value;
    },
  });
}

export const tagOf = (element: Element): string => plain(element).localName;
export const attribute = (element: Element, name: string): string | null => plain(element).getAttribute(name);
export const matches = (element: Element, selector: string): boolean => plain(element).matches(selector);
export const boxOf = (element: Element): DOMRect => plain(element).getBoundingClientRect();

const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

/** Open or closed. */
export function shadowOf(element: Element): ShadowRoot | null {
  const tag = tagOf(element);
  const mayHost = element instanceof HTMLElement && (SHADOW_HOSTS.has(tag) || tag.includes('-'));
  // In a frame that extensions may not script, we run in a world of the debugger's, which has no `chrome.dom`.
  return mayHost ? (globalThis.chrome?.dom?.openOrClosedShadowRoot(element) ?? element.shadowRoot) : null;
}

/** Children as they are drawn: a host's shadow tree, a slot's assigned nodes. */
export function childrenOf(element: Element, shadow = shadowOf(element)): Node[] {
  if (element instanceof HTMLSlotElement && element.getRootNode() instanceof ShadowRoot) {
    return element.assignedNodes({ flatten: true });
  }
  const children: Node[] = [];
  for (let child = (shadow ?? plain(element)).firstChild; child; child = plain(child).nextSibling) children.push(child);
  return children;
}

/** The parent as it is drawn. */
export function parentOf(node: Element | Text): Element | null {
  const parent = plain(node).parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // `assignedSlot` hides the slots of a closed root.
  const slots = shadowOf(parent)?.querySelectorAll('slot');
  return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent;
}

/** The element itself, then each ancestor, through shadow roots. */
export function* lineage(element: Element | null): Generator<Element, undefined> {
  for (let at = element; at; at = parentOf(at)) yield at;
}

export const closest = (element: Element, selector: string): Element | undefined =>
  lineage(element).find((at) => matches(at, selector));

export const contains = (outer: Element, inner: Element | null): boolean => lineage(inner).some((at) => at === outer);

/** `querySelectorAll` in the root and in every shadow tree below it. */
export function queryAll(selector: string, root: Document | ShadowRoot | Element = document): Element[] {
  const found = [...plain(root).querySelectorAll(selector)];
  const hosts = [...(root instanceof Element ? [root] : []), ...plain(root).querySelectorAll('*')];
  return found.concat(hosts.flatMap((host) => shadowOf(host) ?? []).flatMap((shadow) => queryAll(selector, shadow)));
}

function throughShadows(pick: (root: Document | ShadowRoot) => Element | null): Element | null {
  let element = pick(document);
  for (let shadow; element && (shadow = shadowOf(element));) {
    const inner = pick(shadow);
    if (!inner || inner.getRootNode() !== shadow) break;
    element = inner;
  }
  return element;
}

export const elementAt = (x: number, y: number): Element | null =>
  throughShadows((root) => root.elementFromPoint(x, y));
export const focusedElement = (): Element | null => throughShadows((root) => root.activeElement);

export const visibleText = (element: Element): string =>
  element instanceof HTMLElement ? plain(element).innerText : element.textContent;

/** Laid out and not `visibility: hidden`. It may still be transparent, clipped or covered. */
export function isRendered(element: Element): boolean {
  if (plain(element).checkVisibility({ visibilityProperty: true })) return true;
  if (!plain(element).isConnected || getComputedStyle(element).display !== 'contents') return false;
  return childrenOf(element).some((child) => child instanceof Element && isRendered(child));
}

/** Nothing of it is drawn, as with a native input that a styled label stands in for. */
export function isConcealed(element: Element): boolean {
  if (!plain(element).checkVisibility({ visibilityProperty: true, opacityProperty: true })) return true;
  const { width, height, right, bottom } = boxOf(element);
  if (width <= 1 || height <= 1 || right + scrollX < -500 || bottom + scrollY < -5000) return true;
  return getComputedStyle(element).clip.startsWith('rect(0px, 0px');
}

export const isDisabled = (element: Element): boolean =>
  matches(element, ':disabled, [aria-disabled=true], [aria-disabled=true] *');

/** Resolves after the next frame has been drawn. Chrome draws none for a cross-site frame that is off screen. */
export const nextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    // On a busy machine a frame can be late, and what it brings, such as scroll events, must not be missed.
    const timer = setTimeout(resolve, window === top ? 600 : 100);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
