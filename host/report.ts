import { ToolError } from '../lib/protocol/errors.ts';
import type { Reply } from '../lib/protocol/reply.ts';

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** A page's text must not be able to send a terminal commands. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const exitCodeOf = (code: unknown): number =>
  code === 'invalid_input' || code === 'unknown_action' ? EXIT_USAGE : EXIT_FAILED;

/** For a person at a terminal: the cause, then the fix. */
export const describeError = (error: unknown): string =>
  printable(error instanceof ToolError ? `${error.message}\n${error.hint}` : ToolError.from(error).message);

/** Prints what an MCP client would get, and sets the exit code. A script reads failures too from standard output. */
export function printReply({ data, text, isError }: Reply, asJson = false): void {
  const lines = asJson ? [JSON.stringify({ ...data, ...(text && { text }) })] : [JSON.stringify(data), text];
  const stream = isError && !asJson ? process.stderr : process.stdout;
  // A reader such as `head` may leave early.
  stream.on('error', () => {}).write(`${printable(lines.filter(Boolean).join('\n'))}\n`);
  if (isError) process.exitCode = exitCodeOf(data.error);
}
