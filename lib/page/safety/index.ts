export const safetyApi = {};
