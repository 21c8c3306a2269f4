/** A map in session storage, which lasts through restarts of the worker and ends with the browser. */
export function sessionMap<Value>(key: string) {
  let loading: Promise<Map<string, Value>> | undefined;
  return {
    load: () =>
      (loading ??= chrome.storage.session
        .get<Record<string, [string, Value][]>>(key)
        .then((stored) => new Map(stored[key]))),
    save: (map: Map<string, Value>) => chrome.storage.session.set({ [key]: [...map] }),
  };
}
