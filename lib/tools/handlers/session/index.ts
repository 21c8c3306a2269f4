export const sessionHandlers = {};
