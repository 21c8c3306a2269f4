import { PRESETS } from './presets.ts';
import type { ModelChoice } from './settings.ts';

const TEXT_ONLY = /gpt-3\.5|^gpt-4(-0|$)|o[13]-mini|gpt-oss/i;
const VISION =
  /vl\b|vision|llava|pixtral|omni|gpt-(4o|4\.|[5-9])|claude|gemini|gemma-?[3-9]|llama-?4|minicpm-v|ui-tars|qwen-?3\.[5-9]/i;

/** A model that is not known to see images is sent none. */
export function seesImages({ preset, model, seesImages }: ModelChoice): boolean {
  const { api } = PRESETS[preset];
  if (api === 'chrome') return false;
  return seesImages ?? (!TEXT_ONLY.test(model) && (api !== 'compatible' || VISION.test(model)));
}

export const isCompact = ({ preset, compact }: ModelChoice): boolean => compact ?? PRESETS[preset].local ?? false;
