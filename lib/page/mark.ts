/** It goes by itself, in case the worker is not there to remove it. */
const MARK_MS = 60_000;
const ACCENT = '#0d9488';

let mark: HTMLElement | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;

/** An animation, because it leaves the page's DOM and styles as they were. */
export function highlight(element: Element): void {
  const outline = { outline: `2px solid ${ACCENT}`, outlineOffset: '2px' };
  Element.prototype.animate.call(element, [outline, outline], { duration: 400, easing: 'step-end' });
}

export const markApi = {
  /** Tells whoever looks at the tab that an agent is in control. It takes no input. */
  showMark(label: string): void {
    if (!(document.documentElement instanceof HTMLElement)) return;
    if (!mark?.isConnected) {
      mark = document.createElement('tabwright-mark');
      mark.ariaHidden = 'true';
      mark.style.cssText = `all:initial;position:fixed;z-index:2147483647;left:50%;bottom:0;translate:-50%;pointer-events:none;padding:2px 10px;border-radius:8px 8px 0 0;background:${ACCENT};color:#fff;font:600 11px/16px system-ui,sans-serif`;
      mark.attachShadow({ mode: 'closed' }).append(label);
      document.documentElement.append(mark);
    }
    clearTimeout(expiry);
    expiry = setTimeout(markApi.hideMark, MARK_MS);
  },
  hideMark: (): void => mark?.remove(),
};
