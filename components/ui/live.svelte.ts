import { liveQuery } from 'dexie';

/**
 * Follows a Dexie query, also when the worker writes. Call it while a component starts. `current` is undefined until
 * the first result. A query that reads props or state names them in `inputs`, so that it runs again when they change.
 */
export function live<T>(query: () => Promise<T>, inputs?: () => unknown): { readonly current: T | undefined } {
  let current = $state.raw<T>();
  $effect(() => {
    inputs?.();
    const subscription = liveQuery(async () => await query()).subscribe((value) => (current = value));
    return () => subscription.unsubscribe();
  });
  return {
    get current() {
      return current;
    },
  };
}
