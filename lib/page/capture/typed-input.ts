/** Whether somebody has entered anything here. It is injected alone, into tabs that no agent drives, so it imports nothing. */
export function holdsTypedInput(): boolean {
  if (!navigator.userActivation.hasBeenActive) return false;
  const isEdited = (element: Element): boolean => {
    if (element instanceof HTMLInputElement && /checkbox|radio/.test(element.type)) {
      return element.checked !== element.defaultChecked;
    }
    // Frameworks copy the value into the default, so any text at all counts.
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      return (
        !/hidden|submit|button|reset|search|range|color/.test(element.type) && !element.readOnly && element.value !== ''
      );
    }
    if (!(element instanceof HTMLElement)) return false;
    if (element.isContentEditable === true) return element.textContent.trim() !== '';
    return [...(chrome.dom.openOrClosedShadowRoot(element)?.querySelectorAll('*') ?? [])].some(isEdited);
  };
  return [...document.querySelectorAll('*')].some(isEdited);
}
