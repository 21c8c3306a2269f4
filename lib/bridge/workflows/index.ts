export function startWorkflowBridge(): void {}
