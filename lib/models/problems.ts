import { ToolError } from '../protocol/errors.ts';
import type { Problem, ProblemCode } from '../store/tables/chats.ts';

const WORDS: Record<ProblemCode, [cause: string, fix: string]> = {
  no_model: ['No model is set.', 'Choose one in the options.'],
  no_key: ['No API key is saved for this address.', 'Enter it in the options.'],
  bad_key: ['The provider refused the API key.', 'Enter a valid key for this provider in the options.'],
  bad_url: ['No model API answers at this address.', 'Check the base URL. Most start with https:// and end in /v1.'],
  no_credit: ['The account is out of credit or quota.', "Add credit on the provider's billing page."],
  rate_limited: ['The provider is limiting requests.', 'Wait a little, then retry.'],
  unknown_model: ['The provider has no such model for this account.', 'Choose one from the list in the options.'],
  no_tools: ['This model cannot call tools.', 'Choose a model that supports tool calling.'],
  origin_refused: [
    'Ollama refuses requests from extensions.',
    'Set OLLAMA_ORIGINS=chrome-extension://* and restart Ollama.',
  ],
  unreachable: [
    'The server could not be reached.',
    'Check the address and the network, and that the server is running.',
  ],
  server_error: ['The provider failed.', 'Retry in a moment, or choose another model.'],
  stalled: ['The model stopped answering.', 'Retry, or choose a faster model.'],
  cut_off: ['The answer was cut off.', 'Retry, or ask for less at a time.'],
  context_full: [
    "The request does not fit the model's context.",
    'Attach long text as a file, or give the model a larger context.',
  ],
  internal: ['Something went wrong in Tabwright.', 'Retry; nothing in the chat is lost.'],
  refused: ['The provider refused the request.', 'Reword it, or choose another model.'],
};

const DETAIL_LENGTH = 400;

export const problem = (code: ProblemCode, detail?: string): Problem => ({
  code,
  message: WORDS[code].join(' '),
  detail: detail?.slice(0, DETAIL_LENGTH) || undefined,
});

/** The error to throw for a problem; `problemIn` gets it back. */
export function modelError(code: ProblemCode, detail?: string): ToolError {
  const error = new ToolError('provider_failed', ...WORDS[code]);
  error.cause = problem(code, detail);
  return error;
}

export function problemIn(error: unknown): Problem | undefined {
  return error instanceof ToolError && error.code === 'provider_failed' ? (error.cause as Problem) : undefined;
}

/** Providers share no error codes, and often send 400 for everything, so their words count before the status. */
const TELLING_WORDS: [RegExp, ProblemCode][] = [
  [/context[ _](length|window|size)|prompt is too long|input token count|range of input length/i, 'context_full'],
  [/insufficient[ _](quota|balance|credit)|credit balance|arrearage/i, 'no_credit'],
  [/api[ _-]?key.{0,12}(invalid|not valid|expired)|(invalid|incorrect).{0,3}api[ _-]?key/i, 'bad_key'],
  [/(not|n't) support (tool|function)|support tool use|tool choice requires/i, 'no_tools'],
  [/model.{0,80}(not[ _]found|not exist)|not a valid model|(invalid|unknown) model|"model: /i, 'unknown_model'],
];

export function codeForResponse(status: number | undefined, body: string, preset?: string): ProblemCode {
  if (status === 403 && preset === 'ollama') return 'origin_refused';
  if (status === 401) return 'bad_key';
  const told = TELLING_WORDS.find(([words]) => words.test(body))?.[1];
  if (told) return told;
  if (status === undefined || status >= 500 || status === 408) return 'server_error';
  const byStatus: Record<number, ProblemCode> = {
    402: 'no_credit',
    404: 'bad_url',
    405: 'bad_url',
    413: 'context_full',
    429: 'rate_limited',
  };
  return byStatus[status] ?? 'refused';
}
