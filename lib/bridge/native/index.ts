import { finishIdleConversations } from './conversations.ts';
import { Link } from './link.ts';
import { type LinkStatus, linkStatus, nativeMessages } from './state.ts';

const ALARM = 'native-link';
/** The shortest period that Chrome allows. Only an alarm can wake a worker that was killed. */
const WATCH_MINUTES = 0.5;
/** Most users never install the host, and their worker should sleep. */
const NO_HOST_MINUTES = 2;
const RETRY_DELAYS_MS = [0, 100, 250, 500, 1000, 2000];

let link: Link | undefined;
let failures = 0;

async function report(status: LinkStatus): Promise<void> {
  await linkStatus.set(status);
  const periodInMinutes = status.state === 'not_installed' ? NO_HOST_MINUTES : WATCH_MINUTES;
  const alarm = await chrome.alarms.get(ALARM);
  if (alarm?.periodInMinutes !== periodInMinutes) await chrome.alarms.create(ALARM, { periodInMinutes });
}

function connect(): void {
  if (link) return;
  link = new Link(
    (status) => {
      failures = 0;
      void report(status);
    },
    (status) => {
      link = undefined;
      // A host that keeps failing is left to the alarm.
      const delay = status.state === 'failed' ? RETRY_DELAYS_MS[failures++] : undefined;
      if (delay !== undefined) setTimeout(connect, delay);
      void report(status);
    },
  );
  void link.introduce();
}

export function startNativeBridge(): void {
  connect();
  chrome.runtime.onStartup.addListener(connect);
  nativeMessages.onMessage('connectHost', () => (link ? link.introduce() : connect()));
  chrome.alarms.onAlarm.addListener(({ name }) => {
    if (name !== ALARM) return;
    connect();
    void finishIdleConversations((key) => link?.carries(key) ?? false);
  });
}
