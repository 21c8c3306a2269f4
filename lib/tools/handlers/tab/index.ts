export const tabHandlers = {};
