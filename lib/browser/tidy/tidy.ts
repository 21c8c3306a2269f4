import { chatModel } from '../../models/settings.ts';
import { exclusively, groupTabs, patiently } from '../sessions/arrange.ts';
import { ready } from '../sessions/follow.ts';
import { rarestColor } from '../sessions/group.ts';
import { NO_GROUP } from '../sessions/model.ts';
import { sessionOfTab } from '../sessions/state.ts';
import { mayHoldWork } from '../sessions/unsaved.ts';
import { closeTabs, isOffLimits, queryTabs, type Tab } from '../sessions/windows.ts';
import { findClutter, fitPlan, groupBySite, type Grouping, type TabFacts } from './plan.ts';
import { saveTidy, type TidyRecord } from './record.ts';
import { groupByTopic } from './topics.ts';

interface TidyRequest {
  groups?: Grouping[];
  /** Whether the user's own model may be asked for a plan. */
  useModel: boolean;
  signal?: AbortSignal;
}

const factsOf = (tab: Tab): TabFacts => ({
  id: tab.id,
  windowId: tab.windowId,
  url: tab.pendingUrl ?? tab.url ?? '',
  title: tab.title ?? '',
  active: tab.active,
  loading: tab.status === 'loading',
  settled: tab.pinned || tab.groupId !== NO_GROUP || isOffLimits(tab) || sessionOfTab(tab.id) !== undefined,
});

async function survey() {
  const tabs = await queryTabs({ windowType: 'normal' });
  const facts = tabs.map(factsOf);
  return {
    tabs,
    clutter: new Map(findClutter(facts).map(({ id, why }) => [id, why])),
    loose: facts.filter(({ settled }) => !settled),
  };
}

async function plan({ groups, useModel, signal }: TidyRequest): Promise<{ by: TidyRecord['by']; groups?: Grouping[] }> {
  if (groups) return { by: 'request', groups };
  if (!useModel || !(await chatModel.get())?.model) return { by: 'site' };
  const { loose, clutter } = await survey();
  const staying = loose.filter(({ id }) => !clutter.has(id));
  if (staying.length < 2) return { by: 'site' };
  return groupByTopic(staying, signal).then(
    (groups) => ({ by: 'topic', groups }),
    () => ({ by: 'fallback' }),
  );
}

async function makeGroups(wanted: ReturnType<typeof fitPlan>, record: TidyRecord): Promise<void> {
  const existing = await chrome.tabGroups.query({});
  for (const [windowId, groups] of Map.groupBy(wanted, (group) => group.windowId)) {
    const here = existing.filter((group) => group.windowId === windowId);
    const colors = here.map(({ color }) => color);
    for (const { title, tabs } of groups) {
      // The user may have closed one of them meanwhile.
      const id = await groupTabs(tabs, { windowId }).catch(() => undefined);
      if (id === undefined) continue;
      const color = rarestColor(colors);
      colors.push(color);
      record.groups.push({ id, title, color, tabs });
      await Promise.all([patiently(() => chrome.tabGroups.update(id, { title, color })), saveTidy(record)]);
    }
  }
}

/** Plans once, then closes the clutter and groups the rest. If it changes nothing, the last tidy-up can still be undone. */
export async function tidyTabs(request: TidyRequest): Promise<TidyRecord> {
  await ready();
  const { by, groups } = await plan(request);
  request.signal?.throwIfAborted();
  return exclusively(async () => {
    // A model takes seconds, in which the user may have changed the tabs.
    const { tabs, clutter, loose } = await survey();
    const record: TidyRecord = {
      by,
      groups: [],
      closed: [],
      order: tabs.filter(({ pinned }) => !pinned).map(({ id }) => id),
    };
    const doomed = tabs.filter(({ id }) => clutter.has(id));
    const holdsWork = await Promise.all(doomed.map(mayHoldWork));
    record.closed = doomed
      .filter((_, index) => !holdsWork[index])
      .map(factsOf)
      .map(({ id, windowId, url, title }) => ({ id, windowId, url, title, why: clutter.get(id) ?? 'duplicate' }));
    // Saved first, so that a tab is never closed without the means to bring it back.
    if (record.closed.length) await saveTidy(record);
    const stillOpen = await closeTabs(record.closed.map(({ id }) => id));
    record.closed = record.closed.filter(({ id }) => !stillOpen.includes(id));
    const closed = new Set(record.closed.map(({ id }) => id));
    const staying = loose.filter(({ id }) => !closed.has(id));
    await makeGroups(fitPlan(groups ?? groupBySite(staying), staying, by === 'request' ? 1 : 2), record);
    if (stillOpen.length) await saveTidy(record);
    return record;
  });
}
