export const workflowHandlers = {} as never;
