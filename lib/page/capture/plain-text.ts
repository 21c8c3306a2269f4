const PARAGRAPH = /^(?:p|h[1-6]|pre|blockquote|table|figure|hr)$/;
const LINE =
  /^(?:div|li|tr|dt|dd|ul|ol|dl|section|article|main|header|footer|nav|aside|address|caption|figcaption|details|summary|legend)$/;

/** The text of markup that is not laid out, so has no `innerText`: a block to a line, and a table row too. */
export function plainText(root: Element): string {
  const parts: string[] = [];
  let breaks = 0;
  let hasGap = false;
  const write = (text: string) => {
    if (parts.length) parts.push(breaks ? '\n'.repeat(breaks) : hasGap ? ' ' : '');
    parts.push(text);
    [breaks, hasGap] = [0, false];
  };

  function visit(node: Node, inCell: boolean): void {
    if (node instanceof Text) {
      const words = node.data.replace(/\s+/g, ' ');
      hasGap ||= words.startsWith(' ');
      if (words.trim()) write(words.trim());
      hasGap ||= words.endsWith(' ');
    }
    if (!(node instanceof Element)) return;
    const tag = node.localName;
    // A cell that holds a table or paragraphs is a page's layout, not data.
    const isCell = /^t[dh]$/.test(tag) && !node.querySelector('table, p ~ p, h1, h2, pre');
    const wanted = PARAGRAPH.test(tag) ? 2 : Number(LINE.test(tag) || tag === 'br');
    const separate = () => (inCell ? (hasGap ||= wanted > 0) : (breaks = Math.max(breaks, wanted)));
    separate();
    if (isCell && node.previousElementSibling) {
      hasGap = true;
      write('|');
      hasGap = true;
    }
    if (tag === 'pre') write(node.textContent.trimEnd());
    else for (const child of node.childNodes) visit(child, inCell || isCell);
    separate();
  }

  visit(root, false);
  return parts.join('');
}
