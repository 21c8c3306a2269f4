import { onControlTakenBack } from '../browser/pages.ts';
import type { Caller, Progress } from '../protocol/caller.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Call } from '../protocol/parse-call.ts';

/** A conversation that is at work, or was a moment ago. */
export interface ActiveCaller
  extends Pick<Caller, 'conversationId' | 'source' | 'label'>, Pick<Call, 'tool' | 'action' | 'input'> {
  tabId?: number;
  progress?: Progress;
}

interface Activity {
  shown: ActiveCaller;
  stop: AbortController;
  calls: number;
  expiry?: ReturnType<typeof setTimeout>;
}

/** An external agent counts as at work between its calls. One that was stopped is refused until it pauses this long. */
const LINGER_MS = 30_000;

const activities = new Map<string, Activity>();
const listeners = new Set<() => void>();
const stopListeners = new Set<(conversationId: string) => void>();
const notify = () => listeners.forEach((listener) => listener());

export const activeCallers = (): ActiveCaller[] =>
  [...activities.values()].filter(({ stop }) => !stop.signal.aborted).map(({ shown }) => shown);

export const onActivity = (listener: () => void): void => void listeners.add(listener);

/** So that a run of our own agent ends too, and not only its call. */
export const onCallerStopped = (listener: (conversationId: string) => void): void => void stopListeners.add(listener);

export function stopCaller(conversationId: string): void {
  const activity = activities.get(conversationId);
  activity?.stop.abort(
    new ToolError('cancelled', 'The user stopped this work.', 'Do not go on until they ask you to.'),
  );
  for (const listener of stopListeners) listener(conversationId);
  notify();
}

/** For a conversation that has ended. */
export function forgetCaller(conversationId: string): void {
  if (activities.delete(conversationId)) notify();
}

onControlTakenBack((tabId) => {
  for (const { shown } of activities.values()) if (shown.tabId === tabId) stopCaller(shown.conversationId);
});

export function noteTab(conversationId: string, tabId: number): void {
  const shown = activities.get(conversationId)?.shown;
  if (!shown || shown.tabId === tabId) return;
  shown.tabId = tabId;
  notify();
}

/** Lists the call. Returns its caller, whom the user can now stop too, and how to say that the call has ended. */
export function track({ tool, action, input }: Call, caller: Caller): { caller: Caller; end(): void } {
  const { conversationId, source, label } = caller;
  const earlier = activities.get(conversationId);
  const shown = { conversationId, source, label, tool, action, input, tabId: earlier?.shown.tabId };
  const activity = Object.assign(earlier ?? { stop: new AbortController(), calls: 0 }, { shown }) as Activity;
  activities.set(conversationId, activity);
  activity.calls++;
  clearTimeout(activity.expiry);
  notify();
  const onProgress = (progress: Progress) => {
    activity.shown.progress = progress;
    notify();
    caller.onProgress?.(progress);
  };
  const end = () => {
    if (--activity.calls > 0) return;
    if (source !== 'external') return forgetCaller(conversationId);
    activity.expiry = setTimeout(() => forgetCaller(conversationId), LINGER_MS);
  };
  return { caller: { ...caller, onProgress, signal: AbortSignal.any([caller.signal, activity.stop.signal]) }, end };
}
