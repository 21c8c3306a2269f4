import { t } from '../../lib/i18n.ts';
import type { Step } from '../../lib/store/tables/chats.ts';
import { shortUrl } from '../ui/format.ts';

/** A step in plain words, such as Fill in · City · Oslo. The verb is imperative, so it claims no outcome. */
interface StepWords {
  verb: string;
  subject: string;
  value: string;
}

type Input = Step['input'];

const TYPING = new Set(['fill', 'type', 'input_enter', 'replace_text', 'dialog']);
const LONGEST_PART = 80;

/** The first of these that says something. Input is the model's, so it may have any shape. */
function first(...candidates: unknown[]): string {
  const texts = candidates.map((candidate) =>
    [candidate]
      .flat()
      .filter((part) => typeof part === 'string' || typeof part === 'number')
      .join(', '),
  );
  const text = texts.find(Boolean)?.replace(/\s+/g, ' ') ?? '';
  return text.length > LONGEST_PART ? `${text.slice(0, LONGEST_PART).toWellFormed()}…` : text;
}

/** The name in a target as snapshots show it: `button "Save" [e4]` is Save. */
function targetName(target = ''): string {
  const quoted = /"((?:[^"\\]|\\.)+)"/.exec(target)?.[1];
  return quoted?.replace(/\\(.)/g, '$1') ?? target.replace(/ ?(""|\[\w+\])/g, '');
}

/** Actions whose verb depends on a parameter. */
function variant(action: string, { go, accept, direction, position, submit, text, selector, url }: Input): string {
  if (action === 'navigate' && go) return `go_${first(go)}`;
  if (action === 'dialog' && accept === false) return 'dialog_dismiss';
  if (action === 'scroll' && (position ?? direction)) return `scroll_${first(position, direction)}`;
  if (action === 'wait' && !(text ?? selector ?? url)) return 'pause';
  if (action === 'fill_form' && submit) return 'submit_form';
  return action;
}

function subjectOf(action: string, input: Input, details: Step['details']): string {
  if (Array.isArray(input.fields)) return t('steps.fields', input.fields.length);
  if (Array.isArray(input.steps)) return t('steps.count', input.steps.length);
  if (action === 'press') return first(input.key);
  if (action === 'snapshot_read') return '';
  const url = typeof input.url === 'string' && shortUrl(input.url);
  const text = !TYPING.has(action) && input.text;
  const named = [targetName(details?.target), input.name, text, input.prompt, url, input.title, input.path];
  return first(...named, input.selector, input.role, input.filter);
}

export function describeStep({
  tool,
  action = '',
  input,
  details,
}: Pick<Step, 'tool' | 'action' | 'input' | 'details'>): StepWords {
  if (tool.includes('__')) {
    const [server = '', ...name] = tool.split('__');
    return { verb: t('steps.use'), subject: server, value: name.join(' ').replaceAll('_', ' ') };
  }
  const area = tool.replace('browser_', '');
  const verbFor = (name: string) => chrome.i18n.getMessage(`steps_${area}_${name}`);
  return {
    verb: verbFor(variant(action, input)) || verbFor(action) || t('steps.unknown'),
    subject: subjectOf(action, input, details),
    value: first(
      TYPING.has(action) && input.text,
      input.label ?? input.labels ?? input.value,
      input.files ?? input.to_text,
      typeof input.rows === 'string' && input.rows,
    ),
  };
}

/** Why a step failed, in the user's language. The message, which is written for the model, is in the step's detail. */
export const describeError = ({ code, message }: NonNullable<Step['error']>): string =>
  chrome.i18n.getMessage(`steps_errors_${code}`) || message;
