/** Chrome's full accessibility tree, as the judge of our snapshots. It shares no code with them. */
import { chromium } from '@playwright/test';

const CONTROL_ROLES = new Set(
  `button link checkbox radio switch tab option menuitem menuitemcheckbox menuitemradio treeitem DisclosureTriangle
  textbox searchbox combobox listbox slider spinbutton Date DateTime InputTime ColorWell`.split(/\s+/),
);

/** Snapshots drop icon-font glyphs and cut a name at 200 characters. */
const keyOf = (role, name = '') =>
  `${role} ${JSON.stringify(
    name
      .replace(/\p{Co}/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, 190),
  )}`;

/** Runs in the page. Visible is what a person can scroll to and then point at; a date field's parts are not controls. */
function canBeSeen() {
  if (!this.checkVisibility?.({ opacityProperty: true, visibilityProperty: true })) return false;
  if (this.getRootNode().host instanceof HTMLInputElement) return false;
  this.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  return [...this.getClientRects()].some(
    ({ x, y, width, height }) =>
      width > 1 &&
      height > 1 &&
      this.getRootNode()
        .elementsFromPoint(x + width / 2, y + height / 2)
        .some((hit) => this.contains(hit)),
  );
}

async function visibleControls(send) {
  const { nodes } = await send('Accessibility.getFullAXTree');
  const controls = nodes.filter(
    (node) => !node.ignored && node.backendDOMNodeId && CONTROL_ROLES.has(node.role?.value),
  );
  const seen = await Promise.all(
    controls.map(async ({ backendDOMNodeId: backendNodeId }) => {
      const { objectId } = (await send('DOM.resolveNode', { backendNodeId })).object;
      return (await send('Runtime.callFunctionOn', { objectId, functionDeclaration: String(canBeSeen) })).result.value;
    }),
  );
  return controls.filter((_, at) => seen[at]).map(({ role, name }) => keyOf(role.value, name?.value));
}

/** How many visible controls Chrome has in the page at `url`, and those for which the snapshot has no line. */
export async function compareWithChrome(browser, url, snapshot) {
  const ours = [...snapshot.matchAll(/^ *(\S+)(?: (".*?"))? \[e\d+\]/gm)].map(([, role, name = '""']) =>
    keyOf(role, JSON.parse(name)),
  );
  const unused = Map.groupBy(ours, (key) => key);
  const playwright = await chromium.connectOverCDP(browser.endpoint());
  const [context] = playwright.contexts();
  const session = await context.newCDPSession(context.pages().find((page) => page.url() === url));
  const chromes = await visibleControls(session.send.bind(session)).finally(() => playwright.close());
  return { count: chromes.length, missing: chromes.filter((key) => !unused.get(key)?.pop()) };
}
