export type SafetyTables = object;

export const SAFETY_INDEXES = {};
