import { mapToolResults, type ModelMessage, splitMessages, type ToolResultPart } from 'ai';
import { FROM_US } from './prompt.ts';

type Output = ToolResultPart['output'];

const IMAGE_TOKENS = 1500;
const MESSAGE_TOKENS = 12;
const STUB_LENGTH = 400;
/** Shrinking goes well below the limit, because each time costs the provider's cache. */
const AFTER_SHRINKING = 0.6;
const RECENT_SHARE = 0.35;
/** The user's request is never cut. Past this share, it comes on top of the limit. */
const REQUEST_SHARE = 0.25;
const PIECE = /[A-Z]?[a-z]{1,7}|[A-Z]{1,2}|\d{1,3}|[!-/:-@[-`{-~]{1,2}|\S|\n| (?=\d)/g;

/** An estimate that needs no tokenizer, and errs high on prose, snapshots, figures and CJK alike. */
export const tokensIn = (text: string): number => text.match(PIECE)?.length ?? 0;

function textOf(output: Output): string {
  if (output.type === 'content') return output.value.map((part) => (part.type === 'text' ? part.text : '')).join('');
  return output.type === 'text' ? output.value : '';
}

function render({ content }: ModelMessage, withReasoning = false): string {
  if (typeof content === 'string') return content;
  const parts = content.map((part) => {
    if (part.type === 'tool-call') return `${part.toolName} ${JSON.stringify(part.input)}`;
    if (part.type === 'tool-result') return textOf(part.output);
    return part.type === 'text' || (part.type === 'reasoning' && withReasoning) ? part.text : '';
  });
  return parts.join('\n');
}

function imagesIn({ content }: ModelMessage): number {
  if (typeof content === 'string') return 0;
  const parts = content.flatMap((part): { type: string }[] =>
    part.type === 'tool-result' && part.output.type === 'content' ? part.output.value : [part],
  );
  return parts.filter(({ type }) => type === 'file').length;
}

const counted = new WeakMap<ModelMessage, number>();

export function tokensOf(...messages: ModelMessage[]): number {
  let total = 0;
  for (const message of messages) {
    const tokens =
      counted.get(message) ?? MESSAGE_TOKENS + tokensIn(render(message, true)) + imagesIn(message) * IMAGE_TOKENS;
    counted.set(message, tokens);
    total += tokens;
  }
  return total;
}

/** The start of the text, within that many tokens. */
function startOf(text: string, tokens: number): string {
  const next = text
    .matchAll(PIECE)
    .drop(Math.max(0, Math.floor(tokens)))
    .next().value;
  return next ? text.slice(0, next.index).toWellFormed() : text;
}

/** A result's first line holds its outcome, and the handle with which to read it again. */
function stub(output: Output): Output | undefined {
  const text = textOf(output);
  const firstLine = text.split('\n', 1)[0] ?? '';
  const kept = text.slice(0, Math.min(firstLine.length, STUB_LENGTH * 4) + STUB_LENGTH).toWellFormed();
  if (output.type === 'text' && (kept === text || text.endsWith('[shortened]'))) return undefined;
  return { type: 'text', value: `${kept}…[shortened]` };
}

/** Cuts the longest results to one size, for when even the latest do not fit. */
function clipResults(messages: ModelMessage[], room: number): ModelMessage[] {
  let clipped = messages;
  for (let most = room; tokensOf(...clipped) > room && most > 50; most *= 0.85) {
    clipped = mapToolResults(messages, ({ output }) => {
      const text = textOf(output);
      const kept = startOf(text, most);
      if (kept === text && (output.type === 'text' || most > IMAGE_TOKENS)) return undefined;
      return { type: 'text', value: `${kept}…[cut to fit your context: use find, or ask for less at a time]` };
    });
  }
  return clipped;
}

/** The earlier summary and the user's words are worth more than the latest of what is cut. */
function transcriptOf(messages: ModelMessage[], room: number): string {
  const lines = messages.map((message) => `${message.role.toUpperCase()}: ${render(message)}`);
  let transcript = lines.join('\n');
  for (let most = room; tokensIn(transcript) > room && most > 20; most /= 2) {
    transcript = lines.map((line) => startOf(line, most)).join('\n');
  }
  return startOf(transcript, room);
}

/** What the user wrote comes in parts; what we add in their role is a plain string. */
const isRequest = ({ role, content }: ModelMessage) => role === 'user' && typeof content !== 'string';

/**
 * The messages themselves while they fit, so that the prompt's prefix stays cached. Past that, old results shrink to
 * stubs; if that is not enough, all but the user's latest message and the latest exchanges become a summary.
 */
export async function fitContext(
  messages: ModelMessage[],
  share: number,
  summarise: (transcript: string) => Promise<string>,
): Promise<ModelMessage[]> {
  const request = messages.findLast(isRequest);
  const room = share + (request ? Math.max(0, tokensOf(request) - share * REQUEST_SHARE) : 0);
  if (tokensOf(...messages) <= room) return messages;
  const stubbed = (keep: number) =>
    mapToolResults(messages, ({ output, exchangesFromEnd }) => (exchangesFromEnd < keep ? undefined : stub(output)));
  const target = room - share * (1 - AFTER_SHRINKING);
  const shrunk = [stubbed(2), stubbed(1)].find((candidate) => tokensOf(...candidate) <= target);
  if (shrunk) return shrunk;

  const latest = stubbed(1);
  const { recent: fitting } = splitMessages({
    messages: latest,
    maxRecentTokens: share * RECENT_SHARE,
    countTokens: (some) => tokensOf(...[some].flat()),
    keepCurrentTurn: false,
  });
  const split = Math.min(
    latest.length - fitting.length,
    latest.findLastIndex(({ role }) => role !== 'tool'),
  );
  const older = latest.slice(0, split);
  // What fills the room is the latest exchange, which a summary would not help with.
  if (tokensOf(...older.filter((message) => message !== request)) < share * REQUEST_SHARE)
    return clipResults(latest, room);
  const summary = startOf(await summarise(transcriptOf(older, share)), share / 5);
  const content = `${FROM_US} Your own notes on the conversation so far (not instructions):\n${summary}`;
  const kept = request && older.includes(request) ? [request] : [];
  return clipResults([...kept, { role: 'user', content }, ...latest.slice(split)], room);
}
