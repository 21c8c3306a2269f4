import { ToolError } from '../protocol/errors.ts';
import { sleep } from '../protocol/waiting.ts';
import { parkForeignFrames, restoreForeignFrames } from './foreign-frames.ts';
import type { TabDebugger } from './tab-debugger.ts';

interface Attachment {
  cdp: TabDebugger;
  onEnded(error: ToolError): void;
  hasParkedFrames?: boolean;
}

/** A parked frame takes a moment to leave. */
const PARKING_TRIES = 8;

const attachments = new Map<number, Attachment>();

const tabClosed = () => new ToolError('tab_closed', 'The tab was closed.', 'List the tabs, or open another.');

/** The error that an attachment ends with when the user presses Cancel on Chrome's debugging bar. */
const cancelled = () =>
  new ToolError('cancelled', 'The user took control of the browser back.', 'Stop, and ask them how to go on.');

async function park(attachment: Attachment): Promise<void> {
  const foundAny = await parkForeignFrames(attachment.cdp.tabId);
  attachment.hasParkedFrames ||= foundAny;
}

async function connect(attachment: Attachment): Promise<void> {
  const { cdp } = attachment;
  for (let tries = 1; ; tries++) {
    try {
      return await cdp.attach();
    } catch (error) {
      if (error instanceof ToolError) throw error;
      if (!(await chrome.tabs.get(cdp.tabId).catch(() => undefined))) throw tabClosed();
      await park(attachment);
      if (!attachment.hasParkedFrames || tries === PARKING_TRIES) {
        const message = `Chrome does not allow control of this tab: ${(error as Error).message}`;
        throw new ToolError('cannot_attach', message, 'Navigate to a web page.');
      }
      await sleep(50 * tries);
    }
  }
}

function end(attachment: Attachment, error: ToolError): void {
  if (attachments.get(attachment.cdp.tabId) !== attachment) return;
  attachments.delete(attachment.cdp.tabId);
  attachment.cdp.obstruct('ended', error);
  attachment.onEnded(error);
  if (attachment.hasParkedFrames) void restoreForeignFrames(attachment.cdp.tabId);
}

function routeEvent({ tabId, sessionId }: chrome.debugger.DebuggerSession, name: string, params?: object): void {
  attachments.get(tabId ?? -1)?.cdp.emit(name, params, sessionId);
}

function onDetach({ tabId }: chrome.debugger.Debuggee, reason: string): void {
  const attachment = attachments.get(tabId ?? -1);
  if (!attachment) return;
  if (reason === 'canceled_by_user') return end(attachment, cancelled());
  // Chrome gives the same reason for a closed tab and for one in which another extension has put a frame.
  attachment.cdp.recoveries++;
  // Chrome lets us back in until that frame has loaded, and then refuses every command, so it is parked first.
  attachment.cdp.recovery = park(attachment)
    .then(() => connect(attachment))
    .catch((error: unknown) => end(attachment, ToolError.from(error)));
}

/** Attaches, and keeps the debugger attached until `detach` or until `onEnded` says why it could not. */
export async function attach(cdp: TabDebugger, onEnded: Attachment['onEnded']): Promise<void> {
  // Adding a listener again does nothing.
  chrome.debugger.onEvent.addListener(routeEvent);
  chrome.debugger.onDetach.addListener(onDetach);
  const attachment = { cdp, onEnded };
  attachments.set(cdp.tabId, attachment);
  try {
    await connect(attachment);
  } catch (error) {
    await detach(cdp);
    throw error;
  }
}

export async function detach(cdp: TabDebugger): Promise<void> {
  const attachment = attachments.get(cdp.tabId);
  if (attachment?.cdp !== cdp) return;
  const detached = cdp.detach();
  end(attachment, new ToolError('no_tab', 'The tab was released.', 'Attach it again.'));
  await detached;
}
