import type { Deed } from '../../page/bulk/recorder.ts';
import type { WorkflowStep } from '../../protocol/workflow.ts';
import { db } from '../../store/db.ts';
import { generalise } from '../../workflows/generalise.ts';
import { saveWorkflow } from '../../workflows/library.ts';
import { recording, withArrival, withDeed } from '../../workflows/recording.ts';

const { webNavigation } = chrome;

const inject = (target: chrome.scripting.InjectionTarget) =>
  chrome.scripting.executeScript({ target, files: ['recorder.js'], injectImmediately: true });

/** Resolves to whether that tab is being recorded. Transactions keep the changes in the order of the events. */
const change = (tabId: number | undefined, edit: (steps: WorkflowStep[]) => WorkflowStep[]): Promise<boolean> =>
  db.transaction('rw', db.settings, async () => {
    const now = await recording.get();
    if (tabId === undefined || now?.tabId !== tabId) return false;
    await recording.set({ tabId, steps: edit(now.steps) });
    return true;
  });

async function onArrival(details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): Promise<boolean> {
  return change(details.tabId, (steps) => (details.frameId === 0 ? withArrival(steps, details) : steps));
}

async function onCommitted(details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): Promise<void> {
  // Chrome's own pages cannot be scripted, and hold nothing to record.
  if (await onArrival(details)) await inject({ tabId: details.tabId, frameIds: [details.frameId] }).catch(() => {});
}

const onHistory = (details: chrome.webNavigation.WebNavigationTransitionCallbackDetails) =>
  void onArrival({ ...details, transitionType: 'link' });

let heartbeat: ReturnType<typeof setInterval> | undefined;

/** Only while recording: a standing listener would wake the worker at every page that the user opens. */
function follow(isOn: boolean): void {
  clearInterval(heartbeat);
  webNavigation.onCommitted[isOn ? 'addListener' : 'removeListener'](onCommitted);
  webNavigation.onHistoryStateUpdated[isOn ? 'addListener' : 'removeListener'](onHistory);
  if (isOn) heartbeat = setInterval(() => void checkTab(), 20_000);
}

/** Its call to Chrome also keeps the worker up. */
async function checkTab(): Promise<void> {
  const { tabId, steps = [] } = (await recording.get()) ?? {};
  const { recordedTab } = await chrome.storage.session.get('recordedTab');
  const isLive =
    tabId !== undefined && tabId === recordedTab && Boolean(await chrome.tabs.get(tabId).catch(() => undefined));
  follow(isLive);
  if (!isLive && tabId !== undefined) await recording.set({ steps });
}

export async function startRecording(tabId: number): Promise<void> {
  const { url } = await chrome.tabs.get(tabId);
  await inject({ tabId, allFrames: true });
  // Session storage ends with the browser, and so does the meaning of a tab's id.
  await chrome.storage.session.set({ recordedTab: tabId });
  await recording.set({ tabId, steps: [{ action: 'navigate', url }] });
  follow(true);
}

export async function endRecording(name?: string): Promise<void> {
  if (name) await saveWorkflow(generalise(name, (await recording.get())?.steps ?? []));
  follow(false);
  await recording.set(null);
}

export function listenToRecorder(): void {
  chrome.runtime.onMessage.addListener(({ deed }: { deed?: Deed }, sender, answer) => {
    if (!deed) return false;
    void change(sender.tab?.id, (steps) => withDeed(steps, deed)).then(answer);
    return true;
  });
  void checkTab();
}
