/** One line of a snapshot: a control, a container or prose. */
export interface Entry {
  depth: number;
  role?: string;
  name?: string;
  /** The element's number in its document, which the worker turns into a ref. */
  id?: number;
  /** What tells a nameless control from its neighbours. */
  hint?: string;
  /** Such as `required value="Oslo"`. */
  states?: string;
  /** Prose, or the plain text that follows a control. */
  text?: string;
  /** It is in the page, but a person would not see it there now. */
  hidden?: true;
  /** The markup leaves room for doubt, so Chrome is asked for the role and name. */
  unsure?: true;
}

/** What a caller would call it. A nameless dropdown goes by the words on it. */
export const labelOf = ({ role, name, hint, text }: Entry): string =>
  name || hint || (role === 'combobox' && text) || '';

export const FRAME_ROLE = 'iframe';
export const LONGEST_NAME = 200;

export interface Point {
  x: number;
  y: number;
}

/** What the gate is told of the element that input is about to reach, however the element was chosen. */
export interface ElementFacts {
  /** The URL of the frame that holds it; for a frame with no URL of its own, its origin. */
  frameUrl: string;
  role: string;
  name: string;
  /** Where it leads, if it is in a link. */
  href?: string;
  /** The form that it is in. `submitName` names the button that Enter in a field would press. */
  form?: { action: string; method: string; submitName: string; hasCardField: boolean };
  /** Activating it submits that form. */
  submits: boolean;
  /** The name or the first words of the dialog that it is in. */
  dialogText?: string;
  /** A password, one-time code or card field. */
  secretField: boolean;
}
