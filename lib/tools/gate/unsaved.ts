import { pageOf } from '../../browser/pages.ts';
import { findSession } from '../../browser/sessions/index.ts';
import type { Call } from '../../protocol/parse-call.ts';
import { within } from '../../protocol/waiting.ts';
import type { Asker } from './asker.ts';
import { hasUsed } from './tab-users.ts';
import { isUsersTab } from './tabs.ts';

/** A page that is stuck must still be left. */
const ANSWER_MS = 1000;

const holdsInput = (tabId: number) =>
  within(
    ANSWER_MS,
    pageOf(tabId).then((page) => page.unsavedInput()),
    () => false,
  ).catch(() => false);

export async function targetTabOf({ caller }: Asker, call: Call): Promise<number | undefined> {
  return call.tab ?? (await findSession(caller.conversationId, call.session).catch(() => undefined))?.target;
}

/** Call it before the agent's first input. If the fields are as loaded then, whatever is in them later is not the user's. */
export async function noteWhoseInput({ conversation }: Asker, tabId: number): Promise<void> {
  const page = conversation.usersPages.get(tabId);
  if (!page || page.holdsInput) return;
  page.holdsInput = await holdsInput(tabId);
  if (!page.holdsInput) conversation.usersPages.delete(tabId);
}

/** Before the agent takes a tab away from the page that the user had open in it. */
export async function confirmLeaving(asker: Asker, tabId: number | undefined): Promise<void> {
  const { conversation, caller } = asker;
  if (tabId === undefined || caller.ownsProfile || !isUsersTab(tabId)) return;
  const page = conversation.usersPages.get(tabId);
  if (!page && (await hasUsed(conversation, tabId))) return;
  const { title = '', url = '' } = await chrome.tabs.get(tabId);
  if (/^https?:/.test(url) && (page?.url ?? url) === url && (await holdsInput(tabId))) {
    await asker.settle(() => ({ kind: 'leave', tabs: [{ title, url, unsaved: true }] }));
  }
  conversation.usersPages.delete(tabId);
}
