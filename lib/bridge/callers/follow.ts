import type { ActiveCaller } from '../../tools/activity.ts';

export const CALLERS_PORT = 'callers';
const RECONNECT_MS = 100;

/**
 * For a page: who is at work in the browser, now and at each change. Reconnecting also starts a killed worker again
 * at once, where its alarm would take half a minute.
 */
export function followCallers(listener: (callers: ActiveCaller[]) => void) {
  let port: chrome.runtime.Port;
  let timer: ReturnType<typeof setTimeout>;
  function connect() {
    port = chrome.runtime.connect({ name: CALLERS_PORT });
    port.onMessage.addListener(listener);
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      timer = setTimeout(connect, RECONNECT_MS);
    });
  }
  connect();
  return {
    stopCaller: (conversationId: string) => port.postMessage(conversationId),
    close() {
      clearTimeout(timer);
      port.disconnect();
    },
  };
}
