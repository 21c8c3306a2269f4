export function startSessionBridge(): void {}
