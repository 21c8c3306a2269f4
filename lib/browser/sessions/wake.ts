import { ToolError } from '../../protocol/errors.ts';
import { sleep } from '../../protocol/waiting.ts';
import { patiently } from './arrange.ts';
import type { Member } from './model.ts';

const WAKE_MS = 15_000;

/** A frozen or discarded tab would leave every command unanswered. */
export async function wake(member: Member): Promise<void> {
  let tab = await chrome.tabs.get(member.id);
  if (tab.discarded) await chrome.tabs.reload(member.id);
  else if (tab.frozen) {
    // Showing a tab is the only way that an extension has to thaw it.
    const [shown] = await chrome.tabs.query({ active: true, windowId: tab.windowId });
    await patiently(() => chrome.tabs.update(member.id, { active: true }));
    if (shown) await patiently(() => chrome.tabs.update(shown.id, { active: true }));
  }
  const wasDiscarded = tab.discarded;
  for (const deadline = Date.now() + WAKE_MS; Date.now() < deadline; await sleep(25)) {
    tab = await chrome.tabs.get(member.id);
    if (!tab.discarded && !tab.frozen && (!wasDiscarded || tab.status === 'complete')) break;
  }
  if (tab.discarded || tab.frozen) {
    throw new ToolError('page_unresponsive', `Tab ${member.id} is asleep and did not wake.`, 'Open its URL anew.');
  }
  member.asleep = false;
}
