import type { UserContent } from 'ai';
import { modelError } from './problems.ts';
import { chatModel, type ModelChoice } from './settings.ts';

interface Question {
  instructions: string;
  prompt: UserContent;
  signal: AbortSignal;
  /** The chat model, unless given. */
  choice?: ModelChoice;
}

export async function requireChatModel(): Promise<ModelChoice> {
  const choice = await chatModel.get();
  if (!choice?.model) throw modelError('no_model');
  return choice;
}

/** One answer in text, with retries. Importing this does not evaluate the AI SDK. */
export async function askModel({ instructions, prompt, signal, choice }: Question): Promise<string> {
  const { generate } = await import('./generate.ts');
  const messages = [{ role: 'user' as const, content: prompt }];
  const request = { instructions, messages, signal, onRetry: () => {} };
  return (await generate(choice ?? (await requireChatModel()), request)).text;
}
