import { extractText } from 'unpdf';
import { defineTrustedMessaging } from '../../lib/bridge/messaging.ts';
import type { OffscreenProtocol } from '../../lib/browser/offscreen/protocol.ts';

defineTrustedMessaging<OffscreenProtocol>().onMessage('pdfText', ({ data }) =>
  extractText(Uint8Array.fromBase64(data)).then(
    ({ text }) => ({ pages: text }),
    (error: Error) => ({ problem: error.message }),
  ),
);
