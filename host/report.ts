import { ToolError } from '../lib/protocol/errors.ts';

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** For a person at a terminal: the cause, then the fix. */
export const describeError = (error: unknown): string =>
  error instanceof ToolError ? `${error.message}\n${error.hint}` : ToolError.from(error).message;
