import { abortable, sleep } from '../../protocol/waiting.ts';
import { db } from '../../store/db.ts';
import { promptViewLock } from '../../store/safety.ts';
import type { Answer, Prompt } from '../../store/tables/safety.ts';

const WINDOW = { url: '/approval.html', type: 'popup', width: 440, height: 620 } as const;
/** Long enough for the panel to come back from another view, or from a reload. */
const PANEL_GRACE_MS = 2000;
const HEARTBEAT_MS = 20_000;

const waiting = new Map<string, { prompt: Prompt; resolve(answer: Answer): void }>();
let windowId: Promise<number | undefined> = Promise.resolve(undefined);

/** What the last worker left can no longer be answered. */
export const dropOldPrompts = (): Promise<unknown> => db.prompts.filter(({ id }) => !waiting.has(id)).delete();

export function answerPrompt(id: string, answer: Answer): void {
  const asked = waiting.get(id)?.prompt;
  if (!asked) return void db.prompts.delete(id);
  const { kind } = asked.question;
  for (const { prompt, resolve } of waiting.values()) {
    const isSame =
      prompt.question.kind === kind && (kind === 'notice' || (kind === 'pair' && prompt.label === asked.label));
    if (prompt === asked || (isSame && answer.allow)) resolve(answer);
  }
}

/** One that the last worker opened serves too. A tab in an ordinary window is the user's, and never ours to close. */
async function findOrOpenWindow(): Promise<number | undefined> {
  const [tab] = await chrome.tabs.query({ url: chrome.runtime.getURL(WINDOW.url) });
  const shown = await (tab
    ? chrome.windows.update(tab.windowId, { drawAttention: true })
    : chrome.windows.create(WINDOW));
  return shown?.type === WINDOW.type ? shown.id : undefined;
}

function showWindow(): void {
  windowId = windowId.then(async (id) => {
    // A window that has only just opened has no URL to be found by.
    const shown = id !== undefined && (await chrome.windows.update(id, { drawAttention: true }).catch(() => undefined));
    return shown ? id : findOrOpenWindow().catch(() => undefined);
  });
}

/** Closing the window is a no. A chat's prompts can still be answered in the chat. */
export async function noteWindowClosed(id: number): Promise<void> {
  if (id !== (await windowId)) return;
  for (const { prompt, resolve } of waiting.values()) if (prompt.source !== 'panel') resolve({ allow: false });
}

async function closeIdleWindow(): Promise<void> {
  // One question often follows another, and a window that closed in between would flicker.
  await sleep(400);
  windowId = windowId.then(async (id) => {
    if (id === undefined || waiting.size > 0) return id;
    await chrome.windows.remove(id).catch(() => {});
  });
}

/** The panel cannot be opened without a gesture, so a prompt that no view shows gets a window. */
async function showUnlessShown({ conversationId, source }: Prompt, signal: AbortSignal): Promise<void> {
  const lock = promptViewLock(conversationId);
  const isShown = async () => (await navigator.locks.query()).held?.some(({ name }) => name === lock);
  while (source === 'panel') {
    if (!(await isShown())) break;
    await navigator.locks.request(lock, { signal }, () => {});
    await sleep(PANEL_GRACE_MS, signal);
  }
  if (!signal.aborted) showWindow();
}

/** Waits for as long as it takes. Only an answer, or the signal, ends it. */
export async function ask(asking: Omit<Prompt, 'id' | 'at'>, signal: AbortSignal): Promise<Answer> {
  const prompt = { ...asking, id: crypto.randomUUID(), at: Date.now() };
  const { promise, resolve } = Promise.withResolvers<Answer>();
  const over = new AbortController();
  // Chrome ends a worker that has made no API call for 30 s.
  const heartbeat = setInterval(() => void chrome.runtime.getPlatformInfo(), HEARTBEAT_MS);
  waiting.set(prompt.id, { prompt, resolve });
  try {
    await db.prompts.add(prompt);
    showUnlessShown(prompt, over.signal).catch(() => {});
    return await abortable(promise, signal);
  } finally {
    over.abort();
    clearInterval(heartbeat);
    waiting.delete(prompt.id);
    await db.prompts.delete(prompt.id);
    void closeIdleWindow();
  }
}
