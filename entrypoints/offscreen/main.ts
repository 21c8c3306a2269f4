import { defineExtensionMessaging } from '@webext-core/messaging';
import { extractText } from 'unpdf';
import type { OffscreenProtocol } from '../../lib/browser/offscreen/protocol.ts';

// It only answers with the text of the bytes that it is sent, so who sends them does not matter.
defineExtensionMessaging<OffscreenProtocol>().onMessage('pdfText', ({ data }) =>
  extractText(Uint8Array.fromBase64(data)).then(
    ({ text }) => ({ pages: text }),
    (error: Error) => ({ problem: error.message }),
  ),
);
