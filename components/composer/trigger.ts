export interface Trigger {
  sign: '@' | '/';
  query: string;
  /** Where the sign is. */
  start: number;
}

/** What the text before the caret asks to complete: `@tab` anywhere but inside an address, `/command` at the start. */
export function findTrigger(beforeCaret: string): Trigger | undefined {
  if (/^\/[^\s/]*$/.test(beforeCaret)) return { sign: '/', query: beforeCaret.slice(1), start: 0 };
  const start = beforeCaret.lastIndexOf('@');
  const query = beforeCaret.slice(start + 1);
  if (start < 0 || /\s/.test(query) || /[\w./+-]/.test(beforeCaret.charAt(start - 1))) return undefined;
  return { sign: '@', query, start };
}
