import { describeControl } from '../controls/describe.ts';
import { hintOf } from '../controls/hint.ts';
import { labelsOf, nameOf } from '../controls/name.ts';
import { isCellRole, isContainerRole, isControlRole, isNamedContainerRole } from '../controls/role-kinds.ts';
import { CODE_EDITORS, EDITOR_INPUTS, isEditor, roleOf } from '../controls/roles.ts';
import { showsOptions, statesOf } from '../controls/states.ts';
import { attribute, boxOf, childrenOf, isConcealed, matches, plain, shadowOf, tagOf } from '../dom.ts';
import { FRAME_ROLE, LONGEST_NAME, type Entry } from '../entry.ts';
import { idOf, type Look, type Told } from '../ids.ts';
import { bare, quote, shorten } from '../text.ts';
import { addsNothing, affordanceOf, type Affordance } from './affordance.ts';
import type { Coverage, Met } from './coverage.ts';
import { Lines } from './lines.ts';
import { NOWHERE, place, rootScope, type Scope } from './place.ts';
import { proseWriter } from './prose.ts';

const NEVER_SHOWN = new Set(
  'head script style noscript template defs symbol title desc datalist tabwright-mark'.split(' '),
);
/** Their children are not page content. */
const OPAQUE = new Set('input select textarea img canvas video audio iframe frame'.split(' '));
const isOpaque = (element: Element, tag: string) => OPAQUE.has(tag) && !showsOptions(element);
/** Sites make these transparent or tiny and draw their own look over them. */
const RESTYLED =
  'input:is([type=checkbox], [type=radio], [type=file], [type=range]), select, textarea, [role=textbox], [role=combobox]';
/** After so many siblings below the band, the rest of a long list is not even measured. */
const SIBLINGS_BELOW = 20;
const LAST_SIBLINGS = 10;
const DEEPEST = 700;
const ONE_LINE_PX = 30;

export interface WalkOptions {
  /** False leaves out what is only clickable, draggable or scrollable. */
  cursor?: boolean;
  urls?: boolean;
  told?: Told;
}

/** One pass over the page as it is drawn, which yields the lines of a snapshot. */
export class Walker {
  readonly lines = new Lines();
  readonly met: Met = new WeakMap();
  readonly shadowRoots: ShadowRoot[] = [];
  /** Something was passed over as too far away. */
  partial = false;
  readonly #look: Look;
  readonly #coverage: Coverage;
  readonly #options: WalkOptions;
  #nesting = 0;

  constructor(coverage: Coverage, options: WalkOptions = {}, roots: Element[] = [document.documentElement]) {
    this.#coverage = coverage;
    this.#options = options;
    this.#look = { rows: new Map(), told: options.told ?? 'all' };
    const scope = rootScope();
    for (const root of roots) {
      this.#visit(root, scope);
      this.lines.endLine();
    }
  }

  /** Returns whether the element was passed over for lying below the band. */
  #visit(element: Element, outer: Scope, unmeasured = false): boolean {
    const forced = this.#coverage.forces(element, outer.forced);
    if (unmeasured && !forced) return true;
    const tag = tagOf(element);
    if (NEVER_SHOWN.has(tag)) return false;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'contents') {
      this.#show(element, tag, style, { ...outer, forced }, false);
      return false;
    }
    const box = display === 'none' ? undefined : boxOf(element);
    const isInLine =
      display === 'inline' || display === 'table-cell' || (display.startsWith('inline') && (box?.height ?? 0) < 48);
    if (box && !forced && !isInLine && box.height > 0) {
      const { top, bottom } = this.#coverage;
      // A short box may hold content that hangs far out of it.
      const isAbove =
        box.bottom <= top && (style.overflowY !== 'visible' || box.top + plain(element).scrollHeight <= top);
      if (isAbove || box.top >= bottom) {
        this.partial = true;
        return !isAbove;
      }
    }
    // A code editor's real input is a speck, often off screen, and may have a read-only twin for input methods.
    if (box && (tag === 'textarea' || box.width <= 2) && matches(element, EDITOR_INPUTS)) {
      if (!matches(element, '[readonly][aria-hidden=true]')) this.#control(element, 'textbox', outer);
      return false;
    }
    const placement = box && place(element, style, outer, box);
    if (!placement || placement.seen === 'no' || style.contentVisibility === 'hidden') {
      this.met.set(element, 'hidden');
      return false;
    }

    const { scope } = placement;
    scope.forced = forced;
    // A diagram draws a thin wire, and lays a wider, unseen one over it to take the clicks.
    const isTransparent =
      style.opacity === '0' && !(element instanceof SVGGeometryElement) && !matches(element, RESTYLED);
    // Sections that fade in when scrolled to are part of the page.
    const fadesIn =
      isTransparent &&
      box.top >= innerHeight &&
      /opacity|all/.test(style.transitionProperty) &&
      style.transitionDuration !== '0s';
    scope.faded ||= isTransparent && !fadesIn;
    const isBlock = !isInLine && !outer.inCell && !(outer.isRow && box.height < ONE_LINE_PX);
    if (isBlock) this.lines.endLine();
    else if (display !== 'inline') this.lines.separate(' ');
    const show = () => this.#show(element, tag, style, scope, placement.scroller);
    if (fadesIn || (placement.seen === 'cut off' && display !== 'inline')) this.lines.markHidden(show);
    else show();
    if (isBlock) this.lines.endLine();
    else if (display !== 'inline') this.lines.separate(' ');
    return false;
  }

  #show(element: Element, tag: string, style: CSSStyleDeclaration, outer: Scope, scroller: boolean): void {
    const isVisible = style.visibility === 'visible' && outer.reach !== NOWHERE;
    this.met.set(element, isVisible && !outer.faded ? 'shown' : 'hidden');
    const isRow = style.display.endsWith('flex') && style.flexDirection === 'row';
    const scope = { ...outer, cursor: style.cursor, isRow };
    scope.inEditor ||= tag === 'div' && plain(element).className !== '' && matches(element, CODE_EDITORS);
    const fill = (inner: Scope) => this.#children(element, tag, style, inner);
    if (!isVisible) return fill(scope);
    const role = roleOf(element, tag);
    if (isControlRole(role)) return this.#control(element, role, scope, fill);
    if (tag === 'label') return this.#label(element as HTMLLabelElement, scope, fill, outer);
    if (scope.faded) return fill(scope);
    if (tag === 'br') return scope.inCell ? this.lines.separate(' ') : this.lines.endLine();
    if (tag === 'iframe' || tag === 'frame') return this.#leaf(element, FRAME_ROLE, scope, idOf(element));
    if ((tag === 'canvas' && !scope.inEditor) || tag === 'video')
      return this.#leaf(element, tag, scope, idOf(element, this.#look));
    if (isCellRole(role)) this.#startCell(element, scope);

    const finds = this.#options.cursor !== false;
    const affordance = finds ? affordanceOf(element, tag, scope.cursor, outer) : undefined;
    const isContainer = isContainerRole(role) || (isNamedContainerRole(role) && nameOf(element, role).text);
    if (isContainer || (scroller && finds && !scope.inEditor)) {
      // Some dropdowns call themselves a menu even while they are closed.
      const opens = role === 'menu' && matches(element, '[aria-expanded], [aria-haspopup]');
      const hasRef = opens || (finds && (scroller || affordance?.role === 'droptarget'));
      return this.#container(element, isContainer ? role : 'scroller', scope, fill, hasRef);
    }
    if (affordance) return this.#plainControl(element, affordance, scope, fill);
    if (role === 'heading' && !scope.muted && !scope.inCell) return this.#container(element, role, scope, fill, false);
    if (role === 'image' && !scope.muted && nameOf(element, role).text) return this.#leaf(element, role, scope);
    fill(scope);
  }

  #isGiven = (element: Element) => this.#coverage.given?.get(element) === 'shown';

  #startCell(cell: Element, scope: Scope): void {
    if (plain(cell).previousElementSibling && !this.#isGiven(cell)) this.lines.separate(' | ');
    // A big cell is a page's layout, not data.
    scope.inCell = plain(cell).clientHeight < 160;
  }

  #leaf(element: Element, role: string, { depth }: Scope, id?: number): void {
    const { width, height } = boxOf(element);
    if (width < 8 || height < 8 || (role !== FRAME_ROLE && this.#isGiven(element))) return;
    this.lines.startLine({ depth, role, name: shorten(nameOf(element, role).text, LONGEST_NAME), id }, element);
    this.lines.endLine();
  }

  #container(element: Element, role: string, scope: Scope, fill: (scope: Scope) => void, hasRef: boolean): void {
    const isHeading = role === 'heading';
    const entry: Entry = { depth: scope.depth, role, name: isHeading ? '' : shorten(nameOf(element, role).text, 80) };
    if (hasRef && !this.#isGiven(element)) entry.id = idOf(element, this.#look);
    if (role === 'scroller' && !entry.name) entry.hint = hintOf(element);
    const below = this.lines.nest(entry, element, () => fill({ ...scope, depth: scope.depth + 1 }));
    if (isHeading || entry.name || /^(?:alert|status|menu)$/.test(role))
      this.lines.promoteText(entry, below, LONGEST_NAME);
  }

  #control(element: Element, role: string, scope: Scope, fill?: (scope: Scope) => void): void {
    this.met.set(element, 'shown');
    if (this.#standsBehindLabel(element) && fill) return;
    if (scope.faded && getComputedStyle(element).pointerEvents === 'none') return;
    const entry = describeControl(element, role, this.#look);
    entry.depth = scope.depth;
    if (scope.faded) entry.hidden = true;
    if (this.#options.urls && element instanceof HTMLAnchorElement) {
      entry.states = `${entry.states ?? ''} url=${quote(element.href, 2000)}`.trim();
    }
    if (!this.#isGiven(element)) this.lines.startLine(entry, element);
    if (!fill || isOpaque(element, tagOf(element))) return;

    const isNameItsText = !isEditor(element) && role !== 'listbox' && this.#saysAll(entry.name ?? '', element);
    if (isNameItsText && !plain(element).firstElementChild) return;
    const holdsLines = role === 'listbox' || isEditor(element) || (!isNameItsText && boxOf(element).height > 60);
    const inEditor = scope.inEditor || isEditor(element);
    const inner = { ...scope, muted: isNameItsText, inControl: role !== 'listbox' && !inEditor, inEditor };
    fill(holdsLines ? { ...inner, depth: scope.depth + 1 } : { ...inner, inCell: true });
  }

  /** Whether a name repeats all the text that is drawn in the element. */
  #saysAll(name: string, element: Element): boolean {
    const { textContent } = plain(element);
    if (!textContent.trim()) return Boolean(name);
    if (name === textContent.trim()) return true;
    const drawn = element instanceof HTMLElement ? plain(element).innerText : textContent;
    const whole = bare(name);
    return drawn.split('\n').every((part) => whole.includes(bare(part)));
  }

  #standsBehindLabel = (element: Element) =>
    matches(element, 'input:is([type=checkbox], [type=radio], [type=file])') &&
    isConcealed(element) &&
    labelsOf(element).some((label) => !isConcealed(label));

  #label(label: HTMLLabelElement, scope: Scope, fill: (scope: Scope) => void, outer: Scope): void {
    const { control } = label;
    if (!control) {
      const affordance = this.#options.cursor !== false && affordanceOf(label, 'label', scope.cursor, outer);
      return affordance ? this.#plainControl(label, affordance, scope, fill) : fill(scope);
    }
    const standsIn = this.#standsBehindLabel(control);
    if (standsIn && labelsOf(control).find((other) => !isConcealed(other)) === label && !this.#isGiven(label)) {
      this.#control(control, roleOf(control), scope);
    }
    const namesIt = !matches(control, '[aria-label], [aria-labelledby]') && label.textContent.length < LONGEST_NAME * 4;
    fill({ ...scope, inControl: true, muted: scope.muted || (namesIt && (standsIn || control.checkVisibility())) });
  }

  /** Something with no role that can be clicked, dragged or dropped on. What it holds decides how it is listed. */
  #plainControl(element: Element, affordance: Affordance, scope: Scope, fill: (scope: Scope) => void): void {
    const { role, byListener } = affordance;
    const { width, height } = boxOf(element);
    const isRegion = height > 240 && width > 400;
    if (width < 2 || height < 2 || this.#isGiven(element) || (byListener && isRegion)) return fill(scope);
    const entry: Entry = { depth: scope.depth, role, id: -1 };
    const inner = {
      ...scope,
      depth: scope.depth + 1,
      inControl: role !== 'droptarget' && !byListener,
      inCell: scope.inCell || height < 60,
    };
    const below = this.lines.nest(entry, element, () => fill(inner));
    if (addsNothing(element, affordance, scope, below)) return this.lines.dissolve(below);
    entry.id = idOf(element, this.#look);
    entry.name = shorten(nameOf(element, '').text, LONGEST_NAME);
    this.lines.promoteText(entry, below, LONGEST_NAME);
    const caption = below.find(({ entry: { id, text = '' } }) => id !== undefined && text && text.length < LONGEST_NAME)
      ?.entry.text;
    entry.name ||= below.find((line) => line.entry.id === undefined)?.entry.name ?? caption ?? hintOf(element);
    const states = statesOf(element, role);
    if (states) entry.states = states;
    if (this.lines.all.at(-1)?.entry === entry) this.lines.resume();
  }

  #children(element: Element, tag: string, style: CSSStyleDeclaration, scope: Scope): void {
    if (isOpaque(element, tag) || this.#nesting >= DEEPEST) return;
    const shadow = shadowOf(element);
    if (shadow) this.shadowRoots.push(shadow);
    const children = childrenOf(element, shadow);
    const isFolded = tag === 'details' && attribute(element, 'open') === null;
    const isSilent = isFolded || scope.muted || scope.faded || scope.reach === NOWHERE || this.#isGiven(element);
    const addText = isSilent ? undefined : proseWriter(this.lines, element, style, scope.depth);
    let below = 0;
    this.#nesting++;
    children.forEach((child, index) => {
      if (child instanceof Text) return addText?.(child.data);
      if (!(child instanceof Element)) return;
      if (isFolded && tagOf(child) !== 'summary') return this.met.set(child, 'hidden');
      const unmeasured = below >= SIBLINGS_BELOW && index < children.length - LAST_SIBLINGS;
      below = this.#visit(child, scope, unmeasured) ? below + 1 : unmeasured ? below : 0;
    });
    this.#nesting--;
  }
}
