import type { Entry } from '../../lib/store/tables/chats.ts';

export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;
export type StepEntry = EntryOf<'step'>;
export type Block = Exclude<Entry, StepEntry> | { kind: 'steps'; seq: number; steps: StepEntry[] };

/** The chat as it is drawn: steps that follow one another make one block. */
export function toBlocks(entries: Entry[]): Block[] {
  const blocks: Block[] = [];
  for (const entry of entries) {
    const last = blocks.at(-1);
    if (entry.kind === 'text' && !entry.text.trim()) continue;
    if (entry.kind !== 'step') blocks.push(entry);
    else if (last?.kind === 'steps') last.steps.push(entry);
    else blocks.push({ kind: 'steps', seq: entry.seq, steps: [entry] });
  }
  return blocks;
}
