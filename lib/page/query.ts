import { ToolError } from '../protocol/errors.ts';
import { describe } from './controls/describe.ts';
import { isSecretField, MASK } from './controls/secrets.ts';
import { attribute, isConcealed, isRendered, plain, queryAll } from './dom.ts';
import type { Entry } from './entry.ts';

export interface Query {
  selector?: string;
  xpath?: string;
}

function byXpath(xpath: string): Element[] {
  const result = document.evaluate(xpath, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index));
  return nodes.flatMap((node) => (node instanceof Element ? node : (node?.parentElement ?? [])));
}

export function select({ selector, xpath }: Query): Element[] {
  try {
    return xpath === undefined ? queryAll(selector ?? '') : byXpath(xpath);
  } catch {
    const kind = xpath === undefined ? 'CSS selector' : 'XPath';
    throw new ToolError(
      'invalid_input',
      `${xpath ?? selector} is not a valid ${kind}.`,
      'To match words, use name or text.',
    );
  }
}

export function attributesOf(
  element: Element,
  names = plain(element).getAttributeNames(),
): Record<string, string | null> {
  const read = (name: string) => (name === 'value' && isSecretField(element) ? MASK : attribute(element, name));
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

export interface Selected {
  count: number;
  visibleCount: number;
  /** Visible ones first. */
  matches: { entry: Entry; visible: boolean; attributes?: Record<string, string | null> }[];
}

export const queryApi = {
  /** An empty list of `attributes` means all of them. */
  select(query: Query, limit: number, attributes?: string[]): Selected {
    const found = select(query);
    const { visible = [], hidden = [] } = Object.groupBy(found, (element) =>
      isRendered(element) ? 'visible' : 'hidden',
    );
    const matches = [...visible, ...hidden].slice(0, limit).map((element, index) => {
      const entry = describe(element);
      if (isConcealed(element)) entry.hidden = true;
      const asked = attributes && attributesOf(element, attributes.length ? attributes : undefined);
      return { entry, visible: index < visible.length, attributes: asked };
    });
    return { count: found.length, visibleCount: visible.length, matches };
  },
};
