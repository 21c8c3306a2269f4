import { memberOf } from '../../../browser/sessions/model.ts';
import { sessionOfTab } from '../../../browser/sessions/state.ts';
import { mayHoldWork } from '../../../browser/sessions/unsaved.ts';
import { urlOf, type Tab } from '../../../browser/sessions/windows.ts';
import type { ActionContext } from '../../context.ts';

/** Lists for the user those of the tabs that they opened, or may have typed in. */
export async function confirmClosing(tabs: Tab[], { caller, gate }: ActionContext): Promise<void> {
  if (caller.ownsProfile) return;
  const summarise = async (tab: Tab) => {
    const holder = sessionOfTab(tab.id);
    const member = holder && memberOf(holder, tab.id);
    if (member?.openedByAgent && !member.wasLeft) return [];
    const unsaved = await mayHoldWork(tab);
    return unsaved || !member?.openedByAgent ? [{ title: tab.title ?? '', url: urlOf(tab), unsaved }] : [];
  };
  await gate.beforeClose((await Promise.all(tabs.map(summarise))).flat());
}
