export function startNativeBridge(): void {}
