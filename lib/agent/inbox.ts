import type { UserContent, UserModelMessage } from 'ai';
import { db } from '../store/db.ts';
import type { Entry, TabRef } from '../store/tables/chats.ts';
import { noteUserMessage } from '../tools/gate/chat.ts';
import { browserStartedAt } from './browser-run.ts';
import { freshCounts } from './conduct.ts';
import { isPicture, isReadable, namedFiles, pictureOf } from './files.ts';
import { changeEntry, type Journal, queuedIn } from './journal.ts';
import { keptSessionsFor } from './kept-sessions.ts';
import { FROM_US, RESTARTED } from './prompt.ts';
import type { Scene } from './scene.ts';

type UserEntry = Entry & { kind: 'user' };

const MOST_PICTURES = 6;
const MOST_PREVIEWS = 3;
const PREVIEW_LENGTH = 2000;
const SELECTION_LENGTH = 20_000;

const quote = (text: string, length: number) =>
  JSON.stringify(text.length > length ? `${text.slice(0, length)}…` : text);
const describeTab = ({ tabId, title, url }: TabRef) => `tab ${tabId} ${quote(title, 100)} ${quote(url, 300)}`;

async function compose(entry: UserEntry, stale: boolean) {
  const { chatId, text, tab, mentions = [], selection, link, files = [], at } = entry;
  const attached = files.length
    ? [...(await namedFiles(chatId))].filter(([, { id }]) => files.some((file) => file.id === id))
    : [];
  const tabs = stale ? [tab ?? [], mentions].flat().map(({ url }) => `Page meant: ${quote(url, 300)}`) : [];
  const facts = [
    new Date(at).toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'long' }),
    ...tabs,
    !stale && tab && `Handed over: ${describeTab(tab)}`,
    ...(stale ? [] : mentions.map((mention) => `Mentioned: ${describeTab(mention)}`)),
    ...(tab ? [] : await keptSessionsFor(chatId, text)),
    selection && `Selected page text: ${quote(selection, SELECTION_LENGTH)}`,
    link && `Link: ${quote(link, 2000)}`,
    ...attached.map(([name, { size }]) => `Attached: ${JSON.stringify(name)} (${size} bytes)`),
  ];
  const pictures = await Promise.all(files.filter(isPicture).slice(0, MOST_PICTURES).map(pictureOf));
  const content: UserContent = [
    { type: 'text', text: `${text}\n\n${FROM_US} ${facts.filter(Boolean).join('\n')}`.trimStart() },
    ...pictures.flatMap((image) =>
      image ? [{ type: 'file' as const, data: image.data, mediaType: image.mimeType }] : [],
    ),
  ];
  const previews = attached.filter(([, file]) => isReadable(file)).slice(0, MOST_PREVIEWS);
  const calls = previews.map(([name]): [string, object] => ['file', { action: 'read', name, length: PREVIEW_LENGTH }]);
  if (tab && !stale) {
    calls.push(
      ['browser_tab', { action: 'attach', tab: tab.tabId }],
      ['browser_page', { action: 'snapshot', tab: tab.tabId }],
    );
  }
  return { message: { role: 'user', content } satisfies UserModelMessage, calls };
}

/** Moves the oldest waiting message into the transcript, with the calls that it obviously needs. False if none waits. */
export async function deliverMessages({ journal, budgets }: Scene): Promise<boolean> {
  const { chatId, run } = journal;
  const [entry] = await queuedIn(chatId);
  if (!entry) return false;
  const question = await db.entries.get([chatId, run.question ?? 0]);
  await noteUserMessage(chatId, entry);
  const { message, calls } = await compose(entry, entry.at < (await browserStartedAt()));
  const { inDoubt } = run.conduct;
  Object.assign(run, freshCounts(budgets.steps), { question: undefined });
  run.conduct.inDoubt = inDoubt;
  run.conduct.look = question?.kind === 'question' && question.handOver && !entry.tab && run.tabId !== undefined;
  await journal.save(async () => {
    await changeEntry(chatId, entry.seq, { queued: undefined });
    if (question) await changeEntry(chatId, question.seq, { answer: entry.text });
    await journal.addMessage(message);
    if (calls.length > 0) await journal.addOwnCalls(calls);
  });
  return true;
}

/** Tells the model if the tabs that it knows belong to an earlier run of the browser. */
export async function noteRestart(journal: Journal): Promise<void> {
  const { run } = journal;
  const browser = await browserStartedAt();
  const knowsOldTabs = run.browser !== browser && run.tabId !== undefined;
  run.browser = browser;
  if (!knowsOldTabs) return;
  run.tabId = undefined;
  await journal.save(() => journal.addMessage({ role: 'user', content: RESTARTED }));
}
