import type { Session } from '../../../browser/sessions/index.ts';
import { memberOf } from '../../../browser/sessions/model.ts';
import { urlOf, type Tab } from '../../../browser/sessions/windows.ts';
import { shorten } from '../../../page/text.ts';
import type { Reply } from '../../../protocol/reply.ts';

const LONGEST_URL = 300;
const LONGEST_TITLE = 120;
/** Only text is paged, so a list too long for one reply goes as text. */
const LONGEST_LIST_CHARS = 40_000;

export const tabRow = (tab: Tab) => ({
  tab_id: tab.id,
  url: shorten(urlOf(tab), LONGEST_URL),
  title: shorten(tab.title ?? '', LONGEST_TITLE),
});

/** The session's tabs among these, in strip order. */
export const sessionRows = (session: Session, tabs: Tab[]) =>
  tabs
    .filter(({ id }) => memberOf(session, id))
    .map((tab) => ({ ...tabRow(tab), ...(tab.id === session.target && { target: true }) }));

export function tabList(tabs: object[], more: Reply['data'] = {}): Reply {
  const text = tabs.map((row) => JSON.stringify(row)).join('\n');
  return text.length > LONGEST_LIST_CHARS
    ? { data: { ...more, count: tabs.length }, text }
    : { data: { ...more, tabs } };
}
