import { latestEntries } from '../../lib/store/chats.ts';
import { db } from '../../lib/store/db.ts';
import { live } from '../ui/live.svelte.ts';

const PAGE = 40;

/**
 * A chat's latest page of entries and all that follow, so that opening it costs the same however long it is.
 * Call it while a component starts.
 */
export function openTranscript(chatId: string) {
  let from = $state<number>();
  const between = (low: number, high: number) =>
    db.entries.where('[chatId+seq]').between([chatId, low], [chatId, high]);
  const startOf = (page: { seq: number }[]) => (page.length < PAGE ? 0 : page[0]?.seq);

  void latestEntries(chatId, PAGE).then((page) => (from = startOf(page)));
  const shown = live(
    async () => {
      if (from === undefined) return undefined;
      const [entries, earlier] = await Promise.all([between(from, Infinity).toArray(), between(-1, from).first()]);
      return { entries, hasEarlier: Boolean(earlier) };
    },
    () => from,
  );

  return {
    /** Undefined while it loads. */
    get entries() {
      return shown.current?.entries;
    },
    get hasEarlier() {
      return shown.current?.hasEarlier;
    },
    async showEarlier() {
      from = startOf(
        (
          await between(-1, from ?? 0)
            .reverse()
            .limit(PAGE)
            .toArray()
        ).reverse(),
      );
    },
  };
}
