import { ToolError } from './errors.ts';

export interface Image {
  /** Base64. */
  data: string;
  mimeType: string;
}

/** What every action answers, to any caller. */
export interface Reply {
  /** Sent as one line of snake_case JSON. */
  data: Record<string, unknown>;
  /** Page text, sent as a plain block of its own so that it pays for no JSON escaping. */
  text?: string;
  images?: Image[];
  isError?: boolean;
  /** For the panel's timeline; never sent to a model. */
  details?: { target?: string; url?: string; tabId?: number };
}

export type ContentBlock = { type: 'text'; text: string } | ({ type: 'image' } & Image);

export function failure(error: unknown): Reply {
  const { code, message, hint, text } = ToolError.from(error);
  return { isError: true, data: { error: code, message, _hint: hint }, text };
}

export function toBlocks({ data, text, images = [] }: Reply): ContentBlock[] {
  const texts = text ? [JSON.stringify(data), text] : [JSON.stringify(data)];
  return [
    ...texts.map((text) => ({ type: 'text' as const, text })),
    ...images.map((image) => ({ type: 'image' as const, ...image })),
  ];
}
