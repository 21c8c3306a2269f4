import type { Table } from 'dexie';

/** A reply too long for one chunk. Its text is in `textBlocks`, so that reading a chunk does not load all of it. */
export interface StoredText {
  path: string;
  conversationId: string;
  createdAt: number;
  length: number;
  /** False while the rest of a snapshot has yet to be captured. */
  complete: boolean;
}

export interface TextBlock {
  path: string;
  index: number;
  text: string;
}

export interface TextTables {
  texts: Table<StoredText, string>;
  textBlocks: Table<TextBlock, [string, number]>;
}

export const TEXT_INDEXES = { texts: 'path, createdAt', textBlocks: '[path+index]' };
