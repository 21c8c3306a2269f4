/** Follows a key of session storage, where the worker keeps all that is made of tab ids. */
export function liveStored<T>(key: string): { readonly current: T | undefined } {
  let current = $state.raw<T>();
  $effect(() => {
    const { session } = chrome.storage;
    const refresh = () => void session.get<Record<string, T>>(key).then((stored) => (current = stored[key]));
    const onChanged = (changes: object) => key in changes && refresh();
    refresh();
    session.onChanged.addListener(onChanged);
    return () => session.onChanged.removeListener(onChanged);
  });
  return {
    get current() {
      return current;
    },
  };
}
