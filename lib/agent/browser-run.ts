let startedAt: Promise<number> | undefined;

/** Tab ids from before this time mean nothing. Session storage outlives the worker but not the browser. */
export function browserStartedAt(): Promise<number> {
  return (startedAt ??= (async () => {
    const { browserStartedAt = Date.now() } = await chrome.storage.session.get<{ browserStartedAt?: number }>(
      'browserStartedAt',
    );
    await chrome.storage.session.set({ browserStartedAt });
    return browserStartedAt;
  })());
}
