import type { Deed } from '../page/bulk/recorder.ts';
import { MOST_STEPS, type WorkflowStep } from '../protocol/workflow.ts';
import { defineSetting } from '../store/setting.ts';
import { pathPattern, withoutSecrets } from './generalise.ts';

export interface Recording {
  /** Absent once the tab or the browser has closed; the steps can still be saved. */
  tabId?: number;
  steps: WorkflowStep[];
}

export const recording = defineSetting<Recording | null>('local.recording', null);

export function withDeed(steps: WorkflowStep[], { step, amends }: Deed): WorkflowStep[] {
  const kept = amends && steps.at(-1)?.action !== 'navigate' ? steps.slice(0, -1) : steps;
  return kept.length < MOST_STEPS ? [...kept, withoutSecrets(step)] : kept;
}

type Arrival = Pick<
  chrome.webNavigation.WebNavigationTransitionCallbackDetails,
  'url' | 'transitionType' | 'transitionQualifiers'
>;

/** A page that the user went to is a step. One that their last step led to is that step's outcome. */
export function withArrival(
  steps: WorkflowStep[],
  { url, transitionType, transitionQualifiers }: Arrival,
): WorkflowStep[] {
  const last = steps.at(-1);
  if (!last || !/^https?:/.test(url)) return steps;
  const isOwnMove =
    !['link', 'form_submit'].includes(transitionType) ||
    transitionQualifiers.some((how) => /^(?:forward_back|from_address_bar)$/.test(how));
  if (isOwnMove)
    return [...(last.action === 'navigate' ? steps.slice(0, -1) : steps), { action: 'navigate', url }].slice(
      0,
      MOST_STEPS,
    );
  return last.action === 'navigate' ? steps : [...steps.slice(0, -1), { ...last, expect: { path: pathPattern(url) } }];
}
