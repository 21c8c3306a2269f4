import { quote } from '../page/text.ts';
import { ToolError } from '../protocol/errors.ts';
import { type Call, parseCall } from '../protocol/parse-call.ts';
import { fieldTarget } from '../protocol/target.ts';
import type { Anchor, WorkflowStep } from '../protocol/workflow.ts';

/** A step, or a field of one: whatever names one element. */
export type Aimed = Record<string, unknown> & { like?: Anchor };

const TYPING = new Set(['fill', 'type', 'input_enter', 'replace_text']);
const TARGET_KEYS = Object.keys(fieldTarget);

export const toolOf = (step: WorkflowStep): string => (typeof step.tool === 'string' ? step.tool : 'browser_page');

export const typesText = (action: string): boolean => TYPING.has(action);

/** The parts of a step that each have a target. They are the step's own objects, not copies. */
export const aimedParts = (step: WorkflowStep): Aimed[] => (Array.isArray(step.fields) ? step.fields : [step]);

/** Puts another way of naming the element in place of the one that the part has. */
export function reaim(step: WorkflowStep, part: Aimed, target: { ref: string } | { like: Anchor } | object): void {
  const typed = part === step && typesText(step.action);
  for (const key of [...TARGET_KEYS, 'like', ...(typed ? [] : ['text'])]) Reflect.deleteProperty(part, key);
  Object.assign(part, target);
}

export const labelOf = ({ name, hint, field, role }: Anchor): string => name ?? hint ?? field ?? role;

export const mentionAnchor = (anchor: Anchor): string => `${anchor.role} ${quote(labelOf(anchor), 60)}`;

/** The call as a person would have written it, with names in place of saved features. */
export function asCall(step: WorkflowStep): Record<string, unknown> & { action: string } {
  const copy = structuredClone(step);
  for (const part of aimedParts(copy)) if (part?.like) reaim(copy, part, { name: labelOf(part.like) });
  const { tool, expect, to_like, ...call } = copy;
  return to_like ? { ...call, to_text: labelOf(to_like) } : call;
}

/** Refuses a step that could not run, so that nothing is begun that cannot be finished. */
export function checkStep(step: WorkflowStep, index: number): Call {
  try {
    const call = parseCall(toolOf(step), asCall(step));
    if (call.action !== 'batch' && call.tool !== 'browser_workflow') return call;
    throw new ToolError('invalid_input', 'A batch or a workflow cannot be a step.', 'List its steps here.');
  } catch (error) {
    const { code, message, hint } = ToolError.from(error);
    throw new ToolError(code, `Step ${index + 1}: ${message}`, `Nothing was done. ${hint}`);
  }
}

/** Whether the call can set something off on a server, as opposed to preparing it. */
export const canSend = ({ action, spec, input }: Call): boolean =>
  spec.effect === 'interact' || spec.effect === 'script' || action === 'input_enter' || Boolean(input.submit);

/** One line for a reply. */
export function summarise(step: WorkflowStep): string {
  const { action, name, text, url, key, label, fields } = asCall(step);
  const names = Array.isArray(fields)
    ? fields.map((field: Aimed) => field.name ?? field.ref ?? field.selector)
    : [name ?? text];
  const subjects = [...names, url, key, label].filter((part) => typeof part === 'string');
  return [action, ...subjects.slice(0, 6).map((part) => quote(part, 60))].join(' ');
}
