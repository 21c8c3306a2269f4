export type WorkflowTables = object;

export const WORKFLOW_INDEXES = {};
