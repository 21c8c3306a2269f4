export { findSession, noteUse, requireSession, targetTab } from './find.ts';
export type { Session } from './model.ts';
export { adoptPopup } from './popups.ts';
export { endConversation } from './lifecycle.ts';
export { onLetGo } from './state.ts';
