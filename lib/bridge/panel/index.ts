export function startPanelBridge(): void {}
