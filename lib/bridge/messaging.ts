import { defineExtensionMessaging, type ExtensionMessenger } from '@webext-core/messaging';

/** A content script also has our id, but the origin of its page. */
export const isOwnPage = (sender: chrome.runtime.MessageSender): boolean =>
  sender.id === chrome.runtime.id && sender.origin === `chrome-extension://${chrome.runtime.id}`;

/** Typed messages that are accepted only from the extension's own pages. Names must be unique across bridges. */
export function defineTrustedMessaging<Protocol extends object>(): ExtensionMessenger<Protocol> {
  const messenger = defineExtensionMessaging<Protocol>();
  return {
    ...messenger,
    onMessage: (type, handle) =>
      messenger.onMessage(type, (message) => {
        if (!isOwnPage(message.sender)) throw new Error("Only the extension's own pages may send this.");
        return handle(message);
      }),
  };
}
