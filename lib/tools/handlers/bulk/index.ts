export const bulkHandlers = {} as never;
