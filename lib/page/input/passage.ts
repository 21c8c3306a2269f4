import { elementOf } from '../ids.ts';
import { smallestEdit } from './smallest-edit.ts';

/** An editor's text nodes, each with where it starts in their joined text. Blocks are parted by a line break. */
function textNodesOf(editor: Element): { whole: string; nodes: { node: Text; start: number }[] } {
  const nodes = [];
  let [whole, block] = ['', undefined as Element | null | undefined];
  for (const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const node = walker.currentNode as Text;
    if (!node.parentElement?.checkVisibility()) continue;
    const own = node.parentElement.closest('p, div, li, td, th, h1, h2, h3, h4, h5, h6, pre, blockquote');
    if (whole && own !== block) whole += '\n';
    block = own;
    nodes.push({ node, start: whole.length });
    whole += node.data;
  }
  return { whole, nodes };
}

const wholeText = (element: Element) =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement
    ? element.value
    : textNodesOf(element).whole;

export const passageApi = {
  /** Selects what must be retyped. Returns the text to type there, and what the field should then hold. */
  selectPassage(id: number, find: string, replacement: string): { text: string; isEmpty: boolean; expected: string } {
    const element = elementOf(id);
    const whole = wholeText(element);
    const { start, end, text } = smallestEdit(whole, find, replacement);
    const expected = whole.slice(0, start) + text + whole.slice(end);
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      // Email and number fields allow no partial selection.
      if (element.selectionStart === null) element.select();
      else element.setSelectionRange(start, end);
      return {
        text: element.selectionStart === null ? expected : text,
        isEmpty: start === end && element.selectionStart !== null,
        expected,
      };
    }
    const { nodes } = textNodesOf(element);
    const last = nodes.find(({ node, start: from }) => from + node.length >= end);
    const first = start === end ? last : nodes.findLast(({ start: from }) => from <= start);
    if (first && last) {
      first.node.parentElement?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const offset = Math.min(Math.max(0, start - first.start), first.node.length);
      getSelection()?.setBaseAndExtent(first.node, offset, last.node, Math.max(0, end - last.start));
    }
    return { text, isEmpty: start === end, expected };
  },
  passageText: (id: number): string => wholeText(elementOf(id)),
};
