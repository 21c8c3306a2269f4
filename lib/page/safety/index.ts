const MOST_ENTRIES = 300;
const LONGEST_VALUE = 2000;

export const safetyApi = {
  /** The start of each entry in the page's storage, for policy to tell whether the user is signed in. */
  storedEntries(): { name: string; value: string }[] {
    try {
      return [localStorage, sessionStorage].flatMap((storage) =>
        Object.keys(storage)
          .slice(0, MOST_ENTRIES)
          .map((name) => ({ name, value: storage.getItem(name)?.slice(0, LONGEST_VALUE) ?? '' })),
      );
    } catch {
      // A sandboxed page has no storage.
      return [];
    }
  },
};
