export type ChatTables = object;

export const CHAT_INDEXES = {};
