import { throttled } from '../../agent/throttle.ts';
import { activeCallers, onActivity, stopCaller, type ActiveCaller } from '../../tools/activity.ts';
import { isOwnPage } from '../messaging.ts';
import { markWaitingChats } from './badge.ts';
import { CALLERS_PORT } from './follow.ts';

/** Enough to word the step. What is typed may be large or secret, and stays here. */
function outline({ input, ...caller }: ActiveCaller): ActiveCaller {
  const { name, url, go } = input as Record<string, unknown>;
  return { ...caller, input: { name, url, go } };
}

export function startCallerBridge(): void {
  markWaitingChats();
  const ports = new Set<chrome.runtime.Port>();
  const updates = throttled<void>(async () => {
    for (const port of ports) port.postMessage(activeCallers().map(outline));
  });
  onActivity(() => ports.size > 0 && updates.push());
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== CALLERS_PORT || !port.sender || !isOwnPage(port.sender)) return;
    ports.add(port);
    port.onDisconnect.addListener(() => ports.delete(port));
    port.onMessage.addListener(stopCaller);
    updates.push();
  });
}
