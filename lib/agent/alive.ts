export const WAKE_ALARM = 'resume-runs';
/** Chrome ends a worker that has made no API call for 30 s, even in mid-stream. */
const HEARTBEAT_MS = 20_000;

let busy = 0;

/** Keeps the worker up while it works, and has it woken if it is killed all the same. */
export async function stayAlive<T>(work: () => Promise<T>): Promise<T> {
  if (busy++ === 0) void chrome.alarms.create(WAKE_ALARM, { periodInMinutes: 0.5 });
  const heartbeat = setInterval(() => void chrome.runtime.getPlatformInfo(), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    busy--;
    clearIdleAlarm();
  }
}

export function clearIdleAlarm(): void {
  if (busy === 0) void chrome.alarms.clear(WAKE_ALARM);
}
