export function startSafetyBridge(): void {}
