import { defineExtensionMessaging } from '@webext-core/messaging';
import { ToolError } from '../../protocol/errors.ts';
import { abortable, within } from '../../protocol/waiting.ts';
import type { OffscreenProtocol } from './protocol.ts';

const WORK_MS = 120_000;

const { sendMessage } = defineExtensionMessaging<OffscreenProtocol>();

let users = 0;
let document: Promise<unknown> = Promise.resolve();

async function open(): Promise<void> {
  // One may be left from a worker that was killed.
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: 'offscreen.html',
    reasons: ['BLOBS'],
    justification: 'Reads the text of a PDF.',
  });
}

/** The document lives only while it has work, so closing it also ends work that was stopped or took too long. */
async function inOffscreen<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  if (users++ === 0) document = document.then(open);
  try {
    return await within(WORK_MS, abortable(document.then(work), signal), () => {
      throw new ToolError('timeout', 'Reading the file took more than two minutes.', 'Take a screenshot instead.');
    });
  } finally {
    if (--users === 0) document = document.then(() => chrome.offscreen.closeDocument()).catch(() => {});
  }
}

/** The text of each page. */
export async function readPdf(base64: string, signal: AbortSignal): Promise<string[]> {
  const result = await inOffscreen(() => sendMessage('pdfText', base64), signal);
  if ('pages' in result) return result.pages;
  throw new ToolError('bad_file', `The PDF cannot be read: ${result.problem}`, 'Take a screenshot instead.');
}
