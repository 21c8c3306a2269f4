export const captureHandlers = {};
