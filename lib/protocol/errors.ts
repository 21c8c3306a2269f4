/** Codes are public: callers branch on them. */
export type ErrorCode =
  | 'unknown_action'
  | 'invalid_input'
  | 'too_large'
  | 'cancelled'
  | 'timeout'
  | 'in_doubt'
  | 'internal'
  // Policy
  | 'blocked'
  | 'declined'
  // Browsers, sessions and tabs
  | 'not_connected'
  | 'choose_browser'
  | 'version_mismatch'
  | 'no_session'
  | 'session_busy'
  | 'no_tab'
  | 'tab_closed'
  | 'tab_crashed'
  | 'page_unresponsive'
  | 'page_changed'
  | 'cannot_attach'
  | 'navigation_failed'
  | 'dialog_open'
  | 'no_dialog'
  // Targets
  | 'not_found'
  | 'ambiguous'
  | 'stale_ref'
  | 'not_visible'
  | 'covered'
  | 'unstable'
  | 'disabled'
  | 'not_editable'
  | 'value_rejected'
  | 'no_effect'
  // The rest
  | 'expired'
  | 'script_failed'
  | 'file_not_allowed'
  | 'bad_file'
  | 'no_vision_model'
  | 'provider_failed'
  | 'step_failed';

/** The one error type: a stable code, the cause in words, and what to do next. */
export class ToolError extends Error {
  readonly code: ErrorCode;
  readonly hint: string;
  /** Page text that goes with the error, such as the candidates of an ambiguous target. */
  readonly text: string | undefined;

  constructor(code: ErrorCode, message: string, hint: string, text?: string) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.text = text;
  }

  static from(error: unknown): ToolError {
    if (error instanceof ToolError) return error;
    if (error instanceof Error && error.name === 'AbortError') {
      return new ToolError('cancelled', 'The call was stopped.', 'Look at the page before doing it again.');
    }
    const message = error instanceof Error ? error.message : String(error);
    return new ToolError('internal', message, 'Take a snapshot to see where things stand.');
  }
}

export const hasCode = (error: unknown, ...codes: ErrorCode[]): boolean =>
  error instanceof ToolError && codes.includes(error.code);
