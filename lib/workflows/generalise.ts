import { bare, fold } from '../page/text.ts';
import type { Anchor, WorkflowDefinition, WorkflowInput, WorkflowStep } from '../protocol/workflow.ts';
import { aimedParts, type Aimed, labelOf, typesText } from './steps.ts';
import { literal, mapStrings } from './template.ts';

const SECRET = /\{\{\s*secret:/;
/** A shorter value turns up in other words by chance. */
const SHORTEST_ECHO = 4;

export const slug = (text: string, separator = '_'): string =>
  (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 4).join(separator).slice(0, 40);

/** The parameter that holds what the step puts into the page. */
function valueKey(step: WorkflowStep, part: Aimed): string | undefined {
  if (part !== step) return 'value';
  if (typesText(step.action)) return 'text';
  return ['label', 'labels', 'files'].find((key) => key in step);
}

/** Puts a placeholder in place of what was typed into a password, code or card field. */
export function withoutSecrets(step: WorkflowStep): WorkflowStep {
  const copy = structuredClone(step);
  for (const part of aimedParts(copy)) {
    const isKeyText = copy.action === 'press' && !/^(?:Enter|Tab|Escape)$|\+/.test(String(copy.key));
    const key = isKeyText ? 'key' : valueKey(copy, part);
    if (!key || part.like?.type !== 'password' || SECRET.test(String(part[key]))) continue;
    part[key] = `{{secret:${URL.parse(part.like.origin ?? '')
      ?.host.replace(/[^\w.-]/g, '-')
      .slice(-30)}-${slug(labelOf(part.like), '-').slice(0, 28)}}}`;
  }
  return copy;
}

/** A page's path, but for the segments that name a record. */
export const pathPattern = (url: string): string => (URL.parse(url)?.pathname ?? '').replace(/[^/]*\d[^/]*/g, '*');

export function fitsPath(url: string, pattern: string): boolean {
  const [seen = [], wanted = []] = [URL.parse(url)?.pathname ?? '', pattern].map((path) =>
    path.replace(/\/$/, '').split('/'),
  );
  return seen.length === wanted.length && wanted.every((segment, at) => segment === '*' || segment === seen[at]);
}

class Inputs {
  readonly all: WorkflowInput[] = [];

  add(label: string, value: string, file: boolean): string {
    const stem = slug(label) || 'value';
    let name = stem;
    for (let copy = 2; this.all.some((input) => input.name === name && input.default !== value); copy++)
      name = `${stem}_${copy}`;
    if (!this.all.some((input) => input.name === name)) this.all.push({ name, default: value, ...(file && { file }) });
    return name;
  }

  /** Where the page shows a value back, it will show the next run's value. */
  echo = (text: string): string =>
    this.all.reduce((result, { name, default: value = '' }) => {
      if (fold(result) === fold(value)) return `{{${name}}}`;
      if (value.length < SHORTEST_ECHO) return result;
      const words = value.replace(/[^\p{L}\p{N}\s]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
      return result.replace(new RegExp(`(?<![\\p{L}\\p{N}{])${words}(?![\\p{L}\\p{N}}])`, 'gu'), () => `{{${name}}}`);
    }, text);

  /** A link to the record that was just named is found by the new name, and by nothing of the old record. */
  echoIn(anchor: Anchor): Anchor {
    const { id, path, ...lasting } = anchor;
    const name =
      anchor.name && /^(?:link|option|text|menuitem\w*|treeitem|cell)$/.test(anchor.role)
        ? this.echo(anchor.name)
        : anchor.name;
    const row = anchor.row?.map(this.echo).filter((piece) => piece.includes('{{') && !anchor.row?.includes(piece));
    if (row?.length) return { ...lasting, name, row };
    return name === anchor.name ? anchor : { ...lasting, name, row: undefined };
  }

  isInPath = (segment: string): boolean =>
    this.all.some(
      ({ default: value = '' }) => bare(value) !== '' && (bare(segment) === bare(value) || /%/.test(segment)),
    );
}

/** Makes a workflow of steps that were done once. What was typed or chosen becomes its inputs. */
export function generalise(name: string, done: WorkflowStep[]): WorkflowDefinition {
  const inputs = new Inputs();
  const steps = done.map((original) => {
    const step = mapStrings(original, literal);
    for (const [at, part] of aimedParts(step).entries()) {
      const key = valueKey(step, part) ?? '';
      const value = aimedParts(original)[at]?.[key];
      const items = [value].flat();
      const isFile = key === 'files' || part.like?.type === 'file';
      const label = isFile ? 'file' : part.like ? labelOf(part.like) : String(part.name ?? '');
      if (part.like) part.like = inputs.echoIn(part.like);
      const isText = items.every(
        (item) => (typeof item === 'string' && item !== '' && !SECRET.test(item)) || typeof item === 'number',
      );
      const isList = Array.isArray(value);
      if (!isText || items.length === 0 || /checkbox|radio|switch/.test(part.like?.role ?? '')) continue;
      if (isList && items.some((item) => /[,;\n]/.test(String(item)))) continue;
      const input = inputs.add(label, items.join(', '), isFile);
      part[key] = isList ? [`{{${input}|list}}`] : `{{${input}}}`;
    }
    const { path, text } = step.expect ?? {};
    if (path)
      step.expect = {
        ...step.expect,
        path: path.replace(/[^/]+/g, (segment) => (inputs.isInPath(segment) ? '*' : segment)),
      };
    if (text) step.expect = { ...step.expect, text: inputs.echo(text) };
    if (step.wait_for)
      step.wait_for = mapStrings(step.wait_for, (words, key) => (key === 'text' ? inputs.echo(words) : words));
    if (step.action === 'wait' && typeof step.text === 'string') step.text = inputs.echo(step.text);
    return step;
  });
  // Through JSON, so that what is stored is what would be exported.
  return JSON.parse(JSON.stringify({ name, description: '', inputs: inputs.all, steps })) as WorkflowDefinition;
}
