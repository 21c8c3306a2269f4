export const captureApi = {};
