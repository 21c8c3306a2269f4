import type { Lines } from './lines.ts';
import { isCamouflaged } from './sight.ts';

function lookOf(element: Element, style: CSSStyleDeclaration, text: string) {
  const isDrawn =
    style.visibility === 'visible' && parseFloat(style.fontSize) >= 3 && parseFloat(style.textIndent) > -999;
  if (!isDrawn) return 'unseen';
  if (text.length > 16 && isCamouflaged(element, style.color)) return 'camouflaged';
  return style.whiteSpaceCollapse === 'collapse' ? 'prose' : 'code';
}

/** Writes an element's own text nodes. How they look is worked out at the first one that is not blank. */
export function proseWriter(lines: Lines, element: Element, style: CSSStyleDeclaration, depth: number) {
  let look: ReturnType<typeof lookOf> | undefined;
  return (text: string): void => {
    if (!look && !/\S/.test(text) && !(text.includes('\n') && style.whiteSpaceCollapse !== 'collapse')) {
      return lines.separate(' ');
    }
    look ??= lookOf(element, style, text);
    if (look === 'prose') lines.addText(text, element, depth);
    else if (look === 'code') lines.addPreformatted(text, element, depth);
    else if (look === 'camouflaged') lines.markHidden(() => lines.addText(text, element, depth));
  };
}
