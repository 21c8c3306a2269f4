import {
  APICallError,
  type AssistantModelMessage,
  type LanguageModelMiddleware,
  type LanguageModelUsage,
  type ModelMessage,
  StreamProviderError,
  streamText,
  type ToolCallRepairFunction,
  type ToolSet,
  wrapLanguageModel,
} from 'ai';
import { sleep } from '../protocol/waiting.ts';
import type { Problem, ProblemCode } from '../store/tables/chats.ts';
import { withoutKey } from './endpoint.ts';
import { PRESETS } from './presets.ts';
import { codeForResponse, modelError, problem, problemIn } from './problems.ts';
import { languageModel } from './providers.ts';
import { keyFor, type ModelChoice } from './settings.ts';

export interface ModelRequest {
  instructions: string;
  messages: ModelMessage[];
  /** Described only: the caller carries out the calls. */
  tools?: ToolSet;
  toolChoice?: 'none';
  repairToolCall?: ToolCallRepairFunction<ToolSet>;
  signal: AbortSignal;
  /** How long the model may be silent. */
  patienceMs?: number;
  /** All of this attempt's text so far. */
  onText?: (text: string) => void;
  /** Without it, the first failure is final. */
  onRetry?: (retry: { at: number; problem: Problem }) => unknown;
}

export interface ModelAnswer {
  message: AssistantModelMessage;
  text: string;
  usage: LanguageModelUsage;
  /** It reached the model's output limit. */
  truncated: boolean;
}

const PATIENCE_MS = 120_000;
/** A local server may first have to load the model, and then read the prompt on a CPU. */
const LOCAL_PATIENCE_MS = 300_000;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_RETRY_AFTER_MS = 300_000;
const RETRIES: Partial<Record<ProblemCode, number>> = {
  rate_limited: 5,
  server_error: 4,
  unreachable: 2,
  cut_off: 2,
  stalled: 1,
};

/** Set below the SDK, which would fail the whole answer of a server that ignores it. */
const noTools = {
  transformParams: async ({ params }) => ({ ...params, toolChoice: { type: 'none' } }),
} satisfies LanguageModelMiddleware;

async function attempt(choice: ModelChoice, request: ModelRequest): Promise<ModelAnswer> {
  const { signal, onText, onRetry, patienceMs, toolChoice, ...call } = request;
  const silence = patienceMs ?? (PRESETS[choice.preset].local ? LOCAL_PATIENCE_MS : PATIENCE_MS);
  const over = new AbortController();
  const result = streamText({
    ...call,
    model: wrapLanguageModel({ model: await languageModel(choice), middleware: toolChoice ? [noTools] : [] }),
    abortSignal: AbortSignal.any([signal, over.signal]),
    // The SDK's retries ignore a Retry-After of a minute or more, and do not cover a stream that breaks.
    maxRetries: 0,
    onError: () => {},
  });
  // The SDK's own time-outs start only once the response's headers have come.
  const watch = () => setTimeout(() => over.abort(), silence);
  let timer = watch();
  let text = '';
  try {
    for await (const part of result.stream) {
      clearTimeout(timer);
      timer = watch();
      if (part.type === 'error') throw part.error;
      if (part.type === 'abort') throw modelError('stalled');
      if (part.type !== 'text-delta') continue;
      text += part.text;
      onText?.(text);
    }
  } catch (error) {
    over.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
  const { finishReason, rawFinishReason, usage, toolCalls, response } = await result.finalStep;
  if (finishReason === 'content-filter') throw modelError('refused', rawFinishReason);
  const truncated = finishReason === 'length';
  const unfinished = finishReason === 'error' || (finishReason === 'other' && !rawFinishReason);
  const message = response.messages.find((said) => said.role === 'assistant');
  // Half a call must never be carried out.
  if (unfinished || (truncated && toolCalls.length > 0)) throw modelError('cut_off', rawFinishReason);
  if (!message || (!text.trim() && toolCalls.length === 0)) throw modelError('cut_off', 'The answer was empty.');
  return { message, text, usage, truncated };
}

function diagnose(error: unknown, { preset }: ModelChoice, key: string): Problem {
  const known = problemIn(error);
  if (known) return known;
  const { name, message = '' } = error as Partial<Error>;
  const detail = withoutKey(message, key);
  if (StreamProviderError.isInstance(error)) return problem(codeForResponse(error.statusCode, message, preset), detail);
  if (APICallError.isInstance(error)) {
    const { statusCode, responseBody = '' } = error;
    if (statusCode === undefined) return problem('unreachable', detail);
    return problem(statusCode < 300 ? 'cut_off' : codeForResponse(statusCode, responseBody, preset), detail);
  }
  if (error instanceof TypeError) return problem(/fetch/i.test(message) ? 'unreachable' : 'cut_off', detail);
  return problem(name === 'AI_InvalidResponseDataError' ? 'cut_off' : codeForResponse(undefined, message), detail);
}

function retryAfterMs(error: unknown): number | undefined {
  if (!APICallError.isInstance(error)) return undefined;
  // Gemini puts it in the body.
  const asked =
    error.responseHeaders?.['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(error.responseBody ?? '')?.[1];
  if (!asked) return undefined;
  const ms = Number.isNaN(Number(asked)) ? Date.parse(asked) - Date.now() : Number(asked) * 1000;
  return ms >= 0 ? ms : undefined;
}

/** One model turn. Whatever goes wrong, other than an abort, is thrown as a `modelError`. */
export async function generate(choice: ModelChoice, request: ModelRequest): Promise<ModelAnswer> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(choice, request);
    } catch (error) {
      request.signal.throwIfAborted();
      const found = diagnose(error, choice, choice.key?.trim() ?? (await keyFor(choice.baseUrl)));
      const ms = retryAfterMs(error) ?? FIRST_BACKOFF_MS * 2 ** failures;
      if (!request.onRetry || failures >= (RETRIES[found.code] ?? 0) || ms > LONGEST_RETRY_AFTER_MS) {
        throw modelError(found.code, found.detail);
      }
      await request.onRetry({ at: Date.now() + ms, problem: found });
      await sleep(ms, request.signal);
    }
  }
}
